import { execFileSync } from "node:child_process";
import { PEAK_MEMORY, percentile } from "./measure.ts";
import { formatMegabytes, formatMs, formatRatio, printTable } from "./report.ts";
import { numberedLines } from "./sites.ts";

const CALLS = {
  parse: 'parse(text).explain("/shop/1/a", "*")',
  lint: "lint(text)",
  diff: 'diff(text, text.replaceAll("0/a\\n", "0/c\\n"))',
  minimize: "minimize(text)",
};

function fileOf(rules: number): string {
  const endings = ["", "a", "*.pdf$", "b"];
  const rule = (n: number) => `${n % 2 ? "Allow" : "Disallow"}: /shop/${n >> 2}/${endings[n % 4]}`;
  return `User-agent: *\n${numberedLines(rules, rule)}`;
}

/** A process of its own shows the peak memory of one call. The time is the median of the warm calls after it. */
function measure(call: string, text: string): { ms: number; bytes: number } {
  const program = `
    const { diff, lint, minimize, parse } = require("./dist/lib/index.cjs");
    const text = require("node:fs").readFileSync(0, "utf8");
    const peak = ${PEAK_MEMORY};
    const before = peak();
    ${call};
    const bytes = peak() - before;
    const times = Array.from({ length: 5 }, () => {
      const start = performance.now();
      ${call};
      return performance.now() - start;
    });
    console.log(JSON.stringify({ bytes, times }));`;
  const { bytes, times } = JSON.parse(
    execFileSync(process.execPath, ["-e", program], { input: text }).toString(),
  );
  return { ms: percentile(times, 0.5), bytes };
}

export async function run(): Promise<void> {
  const rows = Object.entries(CALLS).map(([name, call]) => {
    const small = measure(call, fileOf(1800));
    const large = measure(call, fileOf(18_000));
    return {
      call: name,
      time: `${formatMs(small.ms)} → ${formatMs(large.ms)}`,
      ratio: formatRatio(large.ms / small.ms),
      "added peak memory": `${formatMegabytes(small.bytes)} → ${formatMegabytes(large.bytes)}`,
    };
  });
  printTable("Ten times the input, from 1,800 to 18,000 rules", rows);
}
