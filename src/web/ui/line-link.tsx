import { showLine } from "../editor/show-line.ts";
import { t } from "../i18n/language.ts";
import { Button } from "./button.tsx";

export function LineLink({ line }: { line: number }) {
  return (
    <Button look="link" onClick={() => showLine(line)}>
      {t("line", { line })}
    </Button>
  );
}
