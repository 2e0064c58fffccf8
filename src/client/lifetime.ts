import { DAY, HOUR, MINUTE, SECOND } from "./clock.ts";

type Header = (name: string) => string | undefined;

/** RFC 9309, section 2.4. */
export const LONGEST_LIFETIME = DAY;
/** Or `no-cache` would double a crawler's requests to the site. */
const SHORTEST_LIFETIME = MINUTE;
const FIRST_RETRY = MINUTE;
const LONGEST_BACK_OFF = HOUR;

function fromSeconds(text: string | undefined): number | undefined {
  return text !== undefined && /^\d+$/.test(text) ? Number(text) * SECOND : undefined;
}

/** Counted by the server's own clock where it tells the time, since that may differ from ours. */
function timeUntil(date: string, header: Header, now: number): number {
  const parse = (text = "") => Date.parse(/GMT|UTC|[+-]\d{4}$/.test(text) ? text : `${text} GMT`);
  return parse(date) - (parse(header("date")) || now) || 0;
}

function statedLifetime(header: Header, now: number): number | undefined {
  const directives = (header("cache-control") ?? "").split(",").map((text) => text.trim().toLowerCase());
  if (directives.includes("no-store") || directives.includes("no-cache")) return 0;
  const maxAge = directives.find((directive) => directive.startsWith("max-age="));
  if (maxAge !== undefined) return fromSeconds(maxAge.slice("max-age=".length).replaceAll('"', "")) ?? 0;
  const expires = header("expires");
  return expires === undefined ? undefined : timeUntil(expires, header, now);
}

/** How long an answer may be used, or undefined where its headers do not say. */
export function lifetimeOf(header: Header, now: number): number | undefined {
  const stated = statedLifetime(header, now);
  if (stated === undefined) return undefined;
  const left = stated - (fromSeconds(header("age")) ?? 0) || 0;
  return Math.min(Math.max(left, SHORTEST_LIFETIME), LONGEST_LIFETIME);
}

/** How long to leave a site alone after this many failures in a row. */
export function retryDelay(failures: number, header: Header, now: number): number {
  const backOff = Math.min(FIRST_RETRY * 2 ** (failures - 1), LONGEST_BACK_OFF);
  const retryAfter = header("retry-after");
  if (retryAfter === undefined) return backOff;
  const asked = fromSeconds(retryAfter) ?? timeUntil(retryAfter, header, now);
  return Math.min(Math.max(asked, backOff), LONGEST_LIFETIME);
}
