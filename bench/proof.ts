import { diff, lint, minimize, verify } from "../src/index.ts";
import { percentile, time } from "./measure.ts";
import { formatMs, printTable } from "./report.ts";
import { loadSites, numberedLines, seededRandom } from "./sites.ts";

const ADDED_LINES = ["Disallow: /*?*sort=", "Allow: /*.css$", "Disallow: /", "Allow: /"];

/** Deletes, flips, shortens or adds one line, in turn. */
function editOneLine(text: string, turn: number, random: (below: number) => number): string {
  const lines = text.split("\n");
  const directives = lines.flatMap((line, index) => (/^(user-agent|(dis)?allow)/i.test(line) ? [index] : []));
  const at = directives[random(directives.length)] ?? 0;
  const line = lines[at] ?? "";
  const flipped = /^dis/i.test(line) ? line.slice(3) : `Dis${line}`;
  const replacements = [
    [],
    [flipped],
    [line.trimEnd().slice(0, -1)],
    [line, ADDED_LINES[random(ADDED_LINES.length)] ?? ""],
  ];
  return lines.toSpliced(at, 1, ...(replacements[turn % replacements.length] ?? [])).join("\n");
}

function realFiles(): void {
  const { sites, name } = loadSites();
  const random = seededRandom(9309);
  const pairs = sites.map(
    ({ bytes }, index) => [bytes.toString(), editOneLine(bytes.toString(), index, random)] as const,
  );
  const calls: Record<string, (before: string, after: string) => boolean> = {
    "diff of a one-line edit": (before, after) => diff(before, after).complete,
    lint: (before) => !lint(before).some(({ code }) => code === "unchecked"),
    minimize: (before) => minimize(before).complete,
  };
  const rows = Object.entries(calls).map(([call, isComplete]) => {
    let decided = 0;
    const times = pairs.map(([before, after]) => time(() => (decided += Number(isComplete(before, after)))));
    const [median, most, worst] = [0.5, 0.99, 1].map((share) => formatMs(percentile(times, share)));
    return {
      call,
      decided: `${decided} of ${pairs.length}`,
      median: median ?? "",
      "99%": most ?? "",
      worst: worst ?? "",
    };
  });
  printTable(`Proofs on ${name}`, rows);
}

const group = (rules: string): string => `User-agent: *\n${rules}`;
const verdict = (index: number): string => (index % 2 ? "Allow" : "Disallow");
const starred = (index: number, digits: number): string =>
  [...index.toString(3).padStart(digits, "0")].join("*");

/** Each is about 500 KiB. */
const HOSTILE: Record<string, string> = {
  "interlocking wildcards": group(numberedLines(12_000, (n) => `${verdict(n)}: /*${starred(n, 14)}`)),
  "500 rules of 500 wildcards": group(numberedLines(500, (n) => `${verdict(n)}: /${"*a".repeat(500)}${n}`)),
  "one 450 KB line": group(`Allow: /*b*\nDisallow: /${"a*".repeat(225_000)}\n`),
  "10,000 agents sharing 10,000 rules":
    numberedLines(10_000, (n) => `User-agent: bot${n}`) + numberedLines(10_000, (n) => `Disallow: /p${n}/`),
  "5,000 agents with shared and own rules":
    numberedLines(5000, (n) => `User-agent: bot${n}`) +
    numberedLines(10_000, (n) => `Disallow: /p${n}/`) +
    numberedLines(5000, (n) => `User-agent: bot${n}\nAllow: /p${n}/a`),
  "a Crawl-delay after each of 12,000 agents": `${numberedLines(12_000, (n) => `User-agent: bot${n}\nCrawl-delay: ${n}`)}Disallow: /\n`,
  "20,000 short wildcard rules": group(
    numberedLines(20_000, (n) => `${verdict(n)}: /*${[...n.toString(36)].join("*")}`),
  ),
};

function hostileFiles(): void {
  const rows = Object.entries(HOSTILE).map(([file, text]) => {
    const after = text.replace(/^(Disallow|Crawl-delay): .*/gm, "$&1");
    return {
      file,
      diff: formatMs(time(() => diff(text, after))),
      verify: formatMs(time(() => verify(after, text))),
      lint: formatMs(time(() => lint(text))),
      minimize: formatMs(time(() => minimize(text))),
    };
  });
  printTable("Hostile files of 500 KiB, with every Disallow changed", rows);
}

export async function run(): Promise<void> {
  realFiles();
  hostileFiles();
}
