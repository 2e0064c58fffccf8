import { isRuleKind, type Key } from "../../syntax/fields.ts";
import { atKey, type Check, rewrite } from "../check.ts";
import { keyMeantBy, SPELLINGS } from "../keys.ts";

const decidesVerdicts = (key: Key): boolean => key === "user-agent" || isRuleKind(key);

export const keyTypo: Check = {
  code: "key-typo",
  severity: "error",
  summary: "A key is misspelt.",
  fixable: true,
  yieldsTo: ["html-file", "invisible-character", "missing-colon"],
  *run({ filled }) {
    for (const line of filled) {
      const { kind } = line;
      if (kind === "unreadable" || kind === "empty" || line.key.toLowerCase() === kind) continue;
      const meant = kind === "unknown" ? keyMeantBy(line.key) : kind;
      if (!meant || (!line.hasColon && !decidesVerdicts(meant))) continue;
      const at = atKey(line);
      const params = { key: line.key, meant: SPELLINGS[meant] };
      if (kind === "unknown") {
        const severity = decidesVerdicts(meant) ? "error" : "warning";
        const variant = meant === "user-agent" ? "agent" : undefined;
        yield { at, params, severity, variant, repair: rewrite(at, params.meant) };
      } else {
        const repair = rewrite(at, params.meant);
        yield { at, params, severity: "warning", variant: "tolerated", repair };
      }
    }
  },
};
