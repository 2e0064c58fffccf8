import { findCrawler } from "../../crawlers/catalogue.ts";
import { atValue, type Check, rewrite } from "../check.ts";

const NAME = /^(?:\*|[\w.-]+(?:\/[\d.]+)?)$/;

function namesIn(value: string): string[] {
  const listed = value
    .split(/[,;|]/)
    .map((name) => name.trim())
    .filter(Boolean);
  if (listed.length > 1) return listed.every((name) => NAME.test(name) || findCrawler(name)) ? listed : [];
  // Real names hold blanks too ("Sogou web spider"), so blanks separate only names that are known.
  const words = value.split(/[ \t]+/);
  return words.every((word) => word === "*" || findCrawler(word)) ? words : [];
}

export const agentList: Check = {
  code: "agent-list",
  severity: "error",
  summary: "One User-agent line lists several crawlers.",
  fixable: true,
  yieldsTo: ["joined-lines"],
  *run(subject) {
    for (const line of subject.linesOf("user-agent")) {
      const names = /[,;| \t]/.test(line.value) ? namesIn(line.value) : [];
      if (names.length < 2) continue;
      const at = atValue(line);
      const repair = rewrite(at, names.join(`${subject.document.lineBreak}User-agent: `));
      yield { at, params: { skipped: names.slice(1) }, repair };
    }
  },
};
