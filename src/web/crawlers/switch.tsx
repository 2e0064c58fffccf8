import { useLayoutEffect, useRef } from "preact/hooks";
import { analysis } from "../state/analysis.ts";

interface SwitchProps {
  label: string;
  state: "allowed" | "blocked" | "mixed";
  onChange(allowed: boolean): void;
}

/** Shows what the proof says of the file. Until the proof has caught up, it stays as it was put. */
export function Switch({ label, state, onChange }: SwitchProps) {
  const input = useRef<HTMLInputElement>(null);
  const isStale = analysis.isStale.value;
  const isSet = useRef(false);
  useLayoutEffect(() => {
    if (!input.current || (isStale && isSet.current)) return;
    isSet.current = true;
    input.current.checked = state !== "blocked";
    input.current.indeterminate = state === "mixed";
  });
  return (
    <input
      ref={input}
      class="switch"
      type="checkbox"
      // A switch has no third state.
      role={state === "mixed" ? undefined : "switch"}
      aria-label={label}
      onChange={({ currentTarget }) => onChange(currentTarget.checked)}
    />
  );
}
