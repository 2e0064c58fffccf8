import { existsSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

const parseLines = (bytes) =>
  bytes
    .toString()
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

const readOwn = (name) => parseLines(readFileSync(new URL(`../data/${name}`, import.meta.url)));

export const examples = readOwn("examples.jsonl");
export const reports = readOwn("reports.jsonl");

export const inputOf = (entry) => entry.robots ?? Buffer.from(entry.robotsBase64, "base64");

/** An outside test set from ../shared/data, or undefined (with a notice) where that is absent. */
export function readOutside(name) {
  const file = new URL(`../../../shared/data/${name}`, import.meta.url);
  if (!existsSync(file)) {
    console.warn(`Skipping the tests that need ../shared/data/${name}, which is absent.`);
    return undefined;
  }
  const bytes = readFileSync(file);
  return parseLines(name.endsWith(".gz") ? gunzipSync(bytes) : bytes);
}
