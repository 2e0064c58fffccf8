export { createClient } from "./client.ts";
export { type RedisStoreOptions, redisStore } from "./redis/redis-store.ts";
export type { CallOptions, Client, ClientExplanation, ClientOptions, Store } from "./types.ts";
