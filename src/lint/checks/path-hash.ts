import type { Check } from "../check.ts";

export const pathHash: Check = {
  code: "path-hash",
  severity: "error",
  summary: "A # cuts a path short, so the rule covers more than it seems to.",
  fixable: false,
  *run({ paths, document: { text } }) {
    for (const line of paths) {
      const { valueEnd, value } = line;
      // "/a# old" is a comment that lacks its blank.
      if (text[valueEnd] !== "#" || /[ \t]/.test(text[valueEnd + 1] ?? "")) continue;
      const at = { line, start: line.valueStart, end: line.end };
      const params = { path: value };
      if (line.kind === "disallow" && /^[/*]+$/.test(value)) yield { at, params, variant: "site" };
      else yield { at, params, severity: line.kind === "allow" ? "info" : "warning" };
    }
  },
};
