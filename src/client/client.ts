import { type Clock, SECOND, systemClock } from "./clock.ts";
import { fetchRobots } from "./fetch/fetch-robots.ts";
import { fetchTransport } from "./fetch/fetch-transport.ts";
import type { Transport } from "./fetch/transport.ts";
import { Pacer } from "./pacer.ts";
import { shareRefresh } from "./redis/share-refresh.ts";
import { type Settings, settingsFrom, signalFrom } from "./settings.ts";
import { type Refresh, SiteCache } from "./site-cache.ts";
import { snapshotAfter } from "./snapshot.ts";
import type { CallOptions, Client, ClientOptions } from "./types.ts";
import { requireHttpUrl } from "./url.ts";
import { LOOKAHEAD_BYTES } from "./whole-lines.ts";

/** What tests replace. */
interface Surroundings {
  readonly clock?: Clock;
  readonly transport?: Transport;
}

function refreshByFetching(settings: Settings, clock: Clock, transport: Transport | undefined): Refresh {
  const { userAgent, timeoutMs, allowPrivate, maxBytes } = settings;
  const options = { userAgent, timeoutMs, allowPrivate, transport, maxBytes: maxBytes + LOOKAHEAD_BYTES };
  return async (origin, previous, signal) => {
    const fetched = await fetchRobots(origin, { ...options, signal, validators: previous?.copy });
    return snapshotAfter(previous, fetched, maxBytes, clock.now());
  };
}

export function assembleClient(
  options: ClientOptions,
  { clock = systemClock, transport }: Surroundings,
): Client {
  const settings = settingsFrom(options);
  const { store, fetch, defaultCrawlDelay, maxCrawlDelay } = settings;
  const refresh = refreshByFetching(settings, clock, fetch ? fetchTransport(fetch) : transport);
  const sites = new SiteCache(
    settings,
    clock,
    store ? shareRefresh(refresh, store, settings, clock) : refresh,
  );
  const pacer = new Pacer(clock, store);
  const siteOf = (url: URL, call: CallOptions | undefined) => sites.get(url.origin, signalFrom(call));

  return {
    async isAllowed(given, call) {
      const url = requireHttpUrl(given);
      return (await siteOf(url, call)).isAllowed(url.href);
    },
    async explain(given, call) {
      const url = requireHttpUrl(given);
      return (await siteOf(url, call)).explain(url.href);
    },
    async waitTurn(given, call) {
      const url = requireHttpUrl(given);
      const { crawlDelay = defaultCrawlDelay } = await siteOf(url, call);
      await pacer.waitTurn(url.origin, Math.min(crawlDelay, maxCrawlDelay) * SECOND, call?.signal);
    },
    async sitemaps(given, call) {
      return (await siteOf(requireHttpUrl(given), call)).sitemaps();
    },
  };
}

/**
 * A client that fetches, caches and obeys robots.txt as RFC 9309 asks. Make one per crawler and process.
 * It holds no timer or connection between calls, so there is nothing to close.
 */
export function createClient(options: ClientOptions): Client {
  return assembleClient(options, {});
}
