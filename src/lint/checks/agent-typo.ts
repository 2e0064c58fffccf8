import { crawlers, findCrawler } from "../../crawlers/catalogue.ts";
import { leadingName } from "../../crawlers/header.ts";
import { addresseeOf } from "../agents.ts";
import { atValue, type Check, rewrite } from "../check.ts";
import { typosBetween } from "../typos.ts";

const squash = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, "");

const KNOWN = crawlers.map(({ token }) => ({ token, squashed: squash(token) }));

/** Other ways to write a token, and the companies and products that people write in its place. */
const MEANT = new Map([
  ...KNOWN.map(({ token, squashed }) => [squashed, token] as const),
  ...Object.entries({
    google: "Googlebot",
    bing: "Bingbot",
    baidu: "Baiduspider",
    yahoo: "Slurp",
    yahooslurp: "Slurp",
    duckduckgo: "DuckDuckBot",
    seznam: "SeznamBot",
    ahrefs: "AhrefsBot",
    semrush: "SemrushBot",
    openai: "GPTBot",
    anthropic: "ClaudeBot",
    claude: "ClaudeBot",
    perplexity: "PerplexityBot",
  }),
]);

const STEPS_PER_NAME = 300;

function isSlipOf(token: string, name: string): boolean {
  const leeway = token.length < 14 ? 1 : 2;
  if (token.length < 6 || Math.abs(token.length - name.length) > leeway) return false;
  if (typosBetween(token, name) > leeway) return false;
  // Short names are a letter apart by chance (DotBot, HotBot), but seldom from the very same letters.
  return (
    token.length > 7 ||
    new Set(token + name).size === Math.min(new Set(token).size, new Set(name).size) ||
    (name.length < token.length && name[0] === token[0])
  );
}

export const agentTypo: Check = {
  code: "agent-typo",
  severity: "warning",
  summary: "A crawler's name is misspelt.",
  fixable: true,
  isBudgeted: true,
  yieldsTo: ["invisible-character", "joined-lines", "agent-list"],
  *run(subject) {
    const agents = subject.linesOf("user-agent");
    let addressed: Set<string> | undefined;
    for (const line of agents) {
      const name = leadingName(line.value).replace(/\*$/, "");
      if (name === "" || name.includes("*") || findCrawler(name)) continue;
      subject.budget.spend(STEPS_PER_NAME);
      const squashed = squash(name);
      const meant = MEANT.get(squashed) ?? KNOWN.find((known) => isSlipOf(known.squashed, squashed))?.token;
      if (!meant || addresseeOf(line) === meant.toLowerCase()) continue;
      addressed ??= new Set(agents.map(addresseeOf));
      const at = atValue(line);
      const params = { name, meant };
      if (addressed.has(meant.toLowerCase())) yield { at, params, variant: "spare", severity: "info" };
      else yield { at, params, repair: rewrite(at, meant) };
    }
  },
};
