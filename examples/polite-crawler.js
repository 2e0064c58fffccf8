// Crawls one site politely: node examples/polite-crawler.js https://example.com/
import { createClient } from "robotsmith/client";

const USER_AGENT = "ExampleBot/1.0 (+https://example.com/bot)";
const MAX_PAGES = 50;

const robots = createClient({ userAgent: USER_AGENT, defaultCrawlDelay: 1, maxCrawlDelay: 30 });
const start = new URL(process.argv[2]);
const queue = new Set([start.href]);

function enqueue(link, base) {
  if (!URL.canParse(link, base)) return;
  const url = new URL(link, base);
  url.hash = "";
  if (url.origin === start.origin && queue.size < MAX_PAGES) queue.add(url.href);
}

async function visit(url) {
  const response = await fetch(url, {
    headers: { "User-Agent": USER_AGENT },
    // A redirect's target goes through the queue, since robots.txt may forbid it.
    redirect: "manual",
    signal: AbortSignal.timeout(10_000),
  });
  console.log(`${response.status} ${url}`);
  if (response.headers.has("location")) enqueue(response.headers.get("location"), url);
  if (!response.headers.get("content-type")?.includes("html")) return response.body?.cancel();
  // A real crawler uses an HTML parser here.
  for (const [, link] of (await response.text()).matchAll(/href="([^"]*)"/g)) enqueue(link, url);
}

for (const url of queue) {
  const { allowed, rule, cause } = await robots.explain(url);
  if (!allowed) {
    console.log(`skip ${url} (${rule ? `line ${rule.line}` : cause})`);
    continue;
  }
  await robots.waitTurn(url);
  await visit(url).catch((error) => console.log(`fail ${url} (${error.message})`));
}
