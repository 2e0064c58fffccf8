import { atValue, type Check, rewrite } from "../check.ts";
import { SPELLINGS } from "../keys.ts";

/** A comma alone is common in real paths, but not right before a slash. */
const SEPARATOR = /(?<![ \t,;|])[ \t,;|]+(?=\/|\*[./])/g;

export const pathList: Check = {
  code: "path-list",
  severity: "error",
  summary: "One rule lists several paths.",
  fixable: true,
  yieldsTo: ["joined-lines"],
  *run({ paths, document }) {
    for (const line of paths) {
      const { kind, value } = line;
      if (!/[ \t]|[,;|]\/./.test(value)) continue;
      const listed = value.split(SEPARATOR);
      // "/ /a" and "/a /" are slips of the space bar: read as lists, they would close the whole site.
      const isPath = (path: string) => /^[/*]/.test(path) && !/^[/*]*$|^\/\/|^\/\*\s/.test(path);
      if (listed.length < 2 || !listed.every(isPath)) continue;
      const at = atValue(line);
      const separator = `${document.lineBreak}${SPELLINGS[kind === "allow" ? "allow" : "disallow"]}: `;
      yield { at, params: { count: listed.length }, repair: rewrite(at, listed.join(separator)) };
    }
  },
};
