export { crawlers } from "./crawlers/catalogue.ts";
export type { Crawler, Purpose } from "./crawlers/crawler.ts";
export type { Agent } from "./crawlers/identity.ts";
export type { Explanation, RuleLine } from "./match/explain.ts";
export { type CrawlerRules, parse, type Robots } from "./match/parse.ts";
export type { RobotsRecord } from "./match/records.ts";
export type { ErrorCode, RobotsmithError } from "./messages/error.ts";
export type { Edit } from "./syntax/edits.ts";
export type { Input } from "./syntax/source.ts";
