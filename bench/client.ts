import { type Client, createClient } from "../src/client/index.ts";
import { percentile, settledHeap } from "./measure.ts";
import { formatMegabytes, printTable } from "./report.ts";
import { loadSites, type Site } from "./sites.ts";

const ORIGINS = 100_000;
const CHECKPOINTS = 5;
const QUESTIONS = 300_000;
const ROUNDS = 5;
const CACHE_BYTES = 64 * 2 ** 20;

const originOf = (index: number) => `https://site${index}.example`;
const pathOf = (url: string) => url.replace(/^\w+:\/\/[^/?#]*\/?/, "/");
const pathsOf = ({ links, probes }: Site) => [...links, ...probes, "/"].map(pathOf);

/** Serves the files in rotation, without a network: origin number n gets file number n. */
function clientOver(sites: readonly Site[], cacheBytes: number): Client {
  return createClient({
    userAgent: "ExampleBot/1.0",
    cacheBytes,
    defaultCrawlDelay: 0.001,
    maxCrawlDelay: 0.001,
    async fetch(url) {
      const site = sites[Number(/\d+/.exec(url)?.[0]) % sites.length];
      return new Response(site && new Uint8Array(site.bytes));
    },
  });
}

async function questionsPerSecond(client: Client, urls: readonly string[]): Promise<string> {
  for (const url of urls) await client.isAllowed(url);
  const rates: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    for (let index = 0; index < QUESTIONS; index++) await client.isAllowed(urls[index % urls.length] ?? "");
    rates.push((QUESTIONS * 1000) / (performance.now() - start));
  }
  return Math.round(percentile(rates, 0.5)).toLocaleString("en");
}

async function printSpeed(sites: readonly Site[], name: string): Promise<void> {
  const client = clientOver(sites, 2 ** 32);
  const bySite = sites.map((site, index) => pathsOf(site).map((path) => originOf(index) + path));
  const interleaved = bySite
    .flatMap((urls) => urls.map((url, position) => ({ url, position })))
    .sort((a, b) => a.position - b.position)
    .map(({ url }) => url);
  printTable(`Client: cached questions, each awaited (${sites.length} ${name}, median of ${ROUNDS})`, [
    { order: "site by site", "per second": await questionsPerSecond(client, bySite.flat()) },
    { order: "another site each time", "per second": await questionsPerSecond(client, interleaved) },
  ]);
}

async function printMemory(sites: readonly Site[], name: string): Promise<void> {
  const paths = sites.map((site) => pathsOf(site).slice(-10));
  const client = clientOver(sites, CACHE_BYTES);
  const rows = [];
  const before = settledHeap();
  for (let count = 1; count <= ORIGINS; count++) {
    const origin = originOf(count);
    for (const path of paths[count % sites.length] ?? []) await client.isAllowed(origin + path);
    await client.explain(origin);
    await client.waitTurn(origin);
    if (count % (ORIGINS / CHECKPOINTS) !== 0) continue;
    // What `Response` holds weakly is freed only once the event loop has turned.
    await new Promise(setImmediate);
    rows.push({ origins: count.toLocaleString("en"), held: formatMegabytes(settledHeap() - before) });
  }
  printTable(`Client: memory with a cache of ${formatMegabytes(CACHE_BYTES)} (${name} in rotation)`, rows);
}

export async function run(): Promise<void> {
  const { sites, name } = loadSites();
  await printSpeed(sites, name);
  await printMemory(sites, name);
}
