import { useRef } from "preact/hooks";
import { Button } from "./button.tsx";

export function FileButton({ label, onFile }: { label: string; onFile(file: File): void }) {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const chosen = currentTarget.files?.[0];
    if (chosen) onFile(chosen);
    // Else choosing the same file again would go unnoticed.
    currentTarget.value = "";
  };
  return (
    <>
      <Button icon="import" onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input ref={input} type="file" hidden onChange={take} />
    </>
  );
}
