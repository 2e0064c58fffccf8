import type { Dialect } from "./dialects.ts";
import { type Pattern, splitPattern } from "./pattern.ts";

export interface Rule extends Pattern {
  readonly allow: boolean;
  /** The higher rank wins: the longer pattern after encoding, and Allow on a tie. */
  readonly rank: number;
  /** The value of the line that the rule comes from, as written. */
  readonly written: string;
  /** Where that value starts in the text that the dialect reads; -1 for a rule of the dialect's own. */
  readonly offset: number;
  /** `index-page` and `robots-txt` are the rules that a dialect adds. */
  readonly origin: "line" | "index-page" | "robots-txt";
}

type Provenance = Pick<Rule, "allow" | "written" | "offset" | "origin">;

function buildRule(value: string, dialect: Dialect, { allow, written, offset, origin }: Provenance): Rule {
  const endsInDollar = value.endsWith("$");
  const body = dialect.normalisePattern(endsInDollar ? value.slice(0, -1) : value);
  const { prefix, segments, anchored } = splitPattern(body, endsInDollar);
  const length = origin === "robots-txt" ? 2 ** 28 : body.length + Number(endsInDollar);
  return { prefix, segments, anchored, allow, rank: length * 2 + Number(allow), written, offset, origin };
}

/** Adds the rules that one Allow or Disallow line makes: none if it can match nothing. */
export function compileLine(
  rules: Rule[],
  allow: boolean,
  written: string,
  offset: number,
  dialect: Dialect,
): void {
  if (written[0] !== "/" && written[0] !== "*") return;
  rules.push(buildRule(written, dialect, { allow, written, offset, origin: "line" }));
  if (!allow || !dialect.indexPageOpensFolder) return;
  const lastSlash = written.lastIndexOf("/");
  if (lastSlash >= 0 && written.startsWith("/index.htm", lastSlash)) {
    const folder = `${written.slice(0, lastSlash + 1)}$`;
    rules.push(buildRule(folder, dialect, { allow, written, offset, origin: "index-page" }));
  }
}

/** The rules that hold in the dialect whatever the file says. */
export function builtInRules(dialect: Dialect): Rule[] {
  if (dialect.exemptPath === undefined) return [];
  const written = `${dialect.exemptPath}$`;
  return [buildRule(written, dialect, { allow: true, written, offset: -1, origin: "robots-txt" })];
}

/** Of two rules of one rank, the earlier line is the one reported. */
export function outranks(rule: Rule, other: Rule | undefined): boolean {
  return !other || rule.rank > other.rank || (rule.rank === other.rank && rule.offset < other.offset);
}

export function allows(winner: Rule | undefined): boolean {
  return winner === undefined || winner.allow;
}
