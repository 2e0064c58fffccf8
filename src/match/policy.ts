import { isRuleKind, readFields } from "../syntax/fields.ts";
import type { GroupSpan, Outline } from "../syntax/outline.ts";
import type { Dialect } from "./dialects.ts";
import { PLAIN_CHARACTERS } from "./escapes.ts";
import { matches } from "./pattern.ts";
import { builtInRules, compileLine, outranks, type Rule } from "./rule.ts";
import { bestMatch, RuleIndex } from "./rule-index.ts";

const PLAIN = new RegExp(PLAIN_CHARACTERS);
const IS_PLAIN = /* @__PURE__ */ Array.from({ length: 128 }, (_, code) =>
  PLAIN.test(String.fromCharCode(code)),
);
const USUAL_START = "Disallow: /";

/** Whether the line at `start` is a Disallow whose first plain characters already differ from the path. */
function plainlyMisses(text: string, start: number, path: string): boolean {
  if (!text.startsWith(USUAL_START, start)) return false;
  const slash = start + USUAL_START.length - 1;
  for (let index = 1; slash + index < text.length; index++) {
    const code = text.charCodeAt(slash + index);
    if (code >= 128 || !IS_PLAIN[code]) return false;
    if (index >= path.length || code !== path.charCodeAt(index)) return true;
  }
  return false;
}

/** The rules of the groups that a crawler takes. Crawlers that take the same groups share one. */
export class Policy {
  readonly outline: Outline;
  readonly groups: readonly GroupSpan[];
  readonly dialect: Dialect;
  #rules: readonly Rule[] | undefined;
  #index: RuleIndex | undefined;
  #wasAsked = false;

  constructor(outline: Outline, groups: readonly GroupSpan[], dialect: Dialect) {
    this.outline = outline;
    this.groups = groups;
    this.dialect = dialect;
  }

  /** In line order, without the dialect's built-in rules. */
  get rules(): readonly Rule[] {
    this.#rules ??= this.#compile();
    return this.#rules;
  }

  /** How many characters its groups span. */
  get size(): number {
    return this.groups.reduce((sum, { start, end }) => sum + end - start, 0);
  }

  /** The rule that decides a comparable path. */
  winner(path: string): Rule | undefined {
    if (path === this.dialect.exemptPath) return builtInRules(this.dialect)[0];
    if (this.#wasAsked) return this.#indexed().winner(path);
    // Many files are asked once: that reads only the lines that may match, and keeps nothing.
    this.#wasAsked = true;
    return bestMatch(this.#rules ?? this.#compile(path), path);
  }

  /** Every rule that matches a comparable path, the winner first. */
  matching(path: string): Rule[] {
    const builtIn = path === this.dialect.exemptPath ? builtInRules(this.dialect) : [];
    return builtIn
      .concat(this.#indexed().candidates(path).flat())
      .filter((rule) => matches(rule, path))
      .sort((a, b) => (outranks(a, b) ? -1 : 1));
  }

  #indexed(): RuleIndex {
    this.#index ??= new RuleIndex(this.rules);
    return this.#index;
  }

  #compile(onlyFor?: string): Rule[] {
    const { outline, dialect } = this;
    const { text } = outline;
    const rules: Rule[] = [];
    for (const group of this.groups) {
      for (let start = group.start, end = 0; start < group.end; start = end + 1) {
        end = outline.lineEnd(start);
        if (text[start] === "#" || (onlyFor !== undefined && plainlyMisses(text, start, onlyFor))) continue;
        const { kind, valueStart, valueEnd } = readFields(text, start, end);
        if (isRuleKind(kind)) {
          compileLine(rules, kind === "allow", text.slice(valueStart, valueEnd), valueStart, dialect);
        }
      }
    }
    return rules;
  }
}
