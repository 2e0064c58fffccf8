// Files as people leave them: fused and repeated groups, stray rules, typos, comments and any line ends.
import fc from "fast-check";
import { rule } from "./small-world.ts";

export const NAMED = [
  "Googlebot",
  "Googlebot-Image",
  "Applebot",
  "GPTBot",
  "ClaudeBot",
  "anthropic-ai",
  "AdsBot-Google",
];

const agent = fc
  .tuple(
    fc.constantFrom("User-agent: ", "User-agent: ", " useragent :", "User-agent "),
    fc.constantFrom("*", "*", "*", ...NAMED, "googlebot/2.1", "FooBot"),
  )
  .map((parts) => parts.join(""));

const aside = fc.constantFrom(
  ...[
    "",
    "",
    "# note",
    "Unknown: x",
    "what is this",
    "User-agent:",
    "Disallow:",
    "Disallow: /",
    "Disallow: /",
  ],
  ...["Disallow /b", "dissallow:/*", "Allow: a", "Crawl-delay: 2", "Crawl-delay: 3", "Host: example.com"],
  ...["Sitemap: https://example.com/1.xml", "Sitemap: /2.xml", "Content-Signal: search=yes,use=full"],
);

const line = fc
  .tuple(fc.oneof(agent, rule, aside), fc.constantFrom("", "", "", "", " ", " # why"))
  .map((parts) => parts.join(""));

export const messyFile = fc
  .tuple(
    fc.constantFrom("", "\ufeff"),
    fc.array(line, { maxLength: 16, size: "max" }),
    fc.constantFrom("\n", "\r\n", "\r"),
    fc.boolean(),
  )
  .map(([mark, lines, lineBreak, isEnded]) => mark + lines.join(lineBreak) + (isEnded ? lineBreak : ""));
