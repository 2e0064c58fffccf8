import { existsSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

export interface Site {
  readonly origin: string;
  readonly bytes: Buffer;
  /** Real URLs of the site; many have none. */
  readonly links: readonly string[];
  /** URLs made from its rules. */
  readonly probes: readonly string[];
}

const REAL_SITES = "../shared/data/real-sites.jsonl.gz";

function readRealSites(): Site[] {
  const lines = gunzipSync(readFileSync(REAL_SITES)).toString().trim().split("\n");
  return lines.map((line) => {
    const { site, robotsBase64, links, probes } = JSON.parse(line);
    const origin = /^\w+:\/\/[^/?#]+/.exec(links[0] ?? probes[0] ?? "")?.[0] ?? `https://${site}`;
    return { origin, bytes: Buffer.from(robotsBase64, "base64"), links, probes };
  });
}

/** A seeded generator of whole numbers below a bound. */
export function seededRandom(seed: number): (below: number) => number {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/** Mostly short files and a few long ones, as on the web. */
function generateSites(): Site[] {
  const random = seededRandom(9309);
  const word = () => (36 ** 4 + random(36 ** 5)).toString(36);
  return Array.from({ length: 2000 }, (_, index) => {
    const origin = `https://site${index}.example`;
    const folders = Array.from({ length: index % 250 === 0 ? 2000 : 1 + random(60) }, word);
    const rules = folders.map(
      (folder) => [`Disallow: /*?${folder}=`, `Allow: /${folder}/a`][random(6)] ?? `Disallow: /${folder}/`,
    );
    const url = () => `${origin}/${random(4) ? word() : folders[random(folders.length)]}/${word()}.html`;
    const urls = () => Array.from({ length: 40 }, url);
    const bytes = Buffer.from(`User-agent: *\n${rules.join("\n")}\n\nUser-agent: Other\nDisallow: /\n`);
    return { origin, bytes, links: index % 2 ? urls() : [], probes: urls() };
  });
}

export function loadSites(): { sites: Site[]; name: string } {
  if (existsSync(REAL_SITES)) return { sites: readRealSites(), name: "real files" };
  console.log(`${REAL_SITES} is absent: using generated files.`);
  return { sites: generateSites(), name: "generated files" };
}

export function numberedLines(count: number, line: (index: number) => string): string {
  return `${Array.from({ length: count }, (_, index) => line(index)).join("\n")}\n`;
}
