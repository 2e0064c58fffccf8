import { useRef, useState } from "preact/hooks";
import { LITERAL } from "../ui/field.tsx";

/**
 * The attributes of a field that is a view of `value` in the file. The file cannot hold all that is typed
 * (a trailing blank, a `#`, an empty line), so the field shows the typed text for as long as the file has
 * the value which that text gave.
 */
export function useTyped(value: string, write: (typed: string, field: Element) => void) {
  const typed = useRef<{ text: string; gave?: string } | undefined>(undefined);
  const [, redraw] = useState({});
  if (typed.current) typed.current.gave ??= value;
  if (typed.current?.gave !== value) typed.current = undefined;
  return {
    ...LITERAL,
    class: "mono",
    // Undo in these fields is the file's undo.
    "data-edits-file": true,
    value: typed.current?.text ?? value,
    onInput({ currentTarget }: { currentTarget: HTMLInputElement | HTMLTextAreaElement }) {
      typed.current = { text: currentTarget.value };
      write(currentTarget.value, currentTarget);
      redraw({});
    },
  };
}
