import { useRef } from "preact/hooks";
import { Button } from "./button.tsx";

interface FileButtonProps {
  label: string;
  look: "outline" | "link";
  onFile(file: File): void;
}

export function FileButton({ label, look, onFile }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const chosen = currentTarget.files?.[0];
    if (chosen) onFile(chosen);
    // Else choosing the same file again would go unnoticed.
    currentTarget.value = "";
  };
  return (
    <>
      <Button look={look} icon="import" onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input ref={input} type="file" hidden onChange={take} />
    </>
  );
}
