import { useId } from "preact/hooks";
import { pathOfPastedUrl } from "../../generate/edit/rule-builder.ts";
import { changeRule, removeRule } from "../../generate/edit/rules.ts";
import { RULE_KEYS } from "../../generate/group.ts";
import type { Document, Line } from "../../syntax/document.ts";
import type { Edit } from "../../syntax/edits.ts";
import type { RuleKey } from "../../syntax/fields.ts";
import { t } from "../i18n/language.ts";
import { edit, file } from "../state/workspace.ts";
import { Button } from "../ui/button.tsx";
import { Choice } from "../ui/choice.tsx";
import { Reading } from "./reading.tsx";
import { useTyped } from "./use-typed.ts";

export function KindChoice({ kind, onChange }: { kind: RuleKey; onChange(kind: RuleKey): void }) {
  return (
    <Choice<RuleKey>
      class={kind === "allow" ? "kind good" : "kind bad"}
      aria-label={t("ruleKind")}
      value={kind}
      options={["disallow", "allow"]}
      nameOf={(option) => RULE_KEYS[option]}
      onChange={onChange}
    />
  );
}

/** Plain values only, so that a row whose line is unchanged is not drawn again. */
interface RuleRowProps {
  lineNumber: number;
  kind: RuleKey;
  pattern: string;
  onRemoved(): void;
}

export function RuleRow({ lineNumber, kind, pattern, onRemoved }: RuleRowProps) {
  const readingId = useId();
  const editLine = (editsFor: (document: Document, line: Line) => Edit[], field?: Element) => {
    const { document } = file.value;
    const line = document.lines[lineNumber - 1];
    if (line) edit(editsFor(document, line), field);
  };
  const input = useTyped(pattern, (typed, field) =>
    editLine(
      (document, line) => changeRule(document, line, { pattern: pathOfPastedUrl(typed) ?? typed }),
      field,
    ),
  );
  /** A full URL gives way to its path once it is whole: when pasted, or when the field is left. */
  const shortenUrl = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const path = pathOfPastedUrl(currentTarget.value);
    if (path !== undefined) currentTarget.value = path;
    input.onInput({ currentTarget });
  };
  return (
    <div class="rule" data-line={lineNumber}>
      <KindChoice
        kind={kind}
        onChange={(chosen) => editLine((document, line) => changeRule(document, line, { kind: chosen }))}
      />
      <input
        {...input}
        type="text"
        aria-label={t("rulePath")}
        aria-describedby={readingId}
        placeholder="/private/"
        onInput={(event) => (event.data?.length === 1 ? input.onInput(event) : shortenUrl(event))}
        onChange={shortenUrl}
      />
      <Button
        icon="close"
        label={t("removeRule")}
        onClick={() => {
          editLine(removeRule);
          onRemoved();
        }}
      />
      <Reading pattern={pattern} id={readingId} />
    </div>
  );
}
