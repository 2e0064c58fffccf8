import { atContent, type Check } from "../check.ts";

export const noindex: Check = {
  code: "noindex",
  severity: "warning",
  summary: "A Noindex line, which search engines do not obey.",
  fixable: false,
  *run(subject) {
    for (const line of subject.linesOf("noindex")) yield { at: atContent(line) };
  },
};
