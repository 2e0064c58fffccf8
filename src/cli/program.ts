import { Command, InvalidArgumentError, Option } from "commander";
import { version } from "../../package.json";
import { complain } from "./output/terminal.ts";

const FILE = "a robots.txt: a path, - for stdin, or a site's address";
const LIST = "a URL list, CSV export, sitemap, feed or access log, gzipped or not; - for stdin";

const collect = (value: string, earlier: string[] = []) => [...earlier, value];

function wholeNumber(highest: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) <= highest) return Number(value);
    throw new InvalidArgumentError(`Give a whole number from 0 to ${highest}.`);
  };
}

const format = (...others: string[]) =>
  new Option("--format <format>", "how to print the results").choices(["text", ...others]).default("text");
const output = () => new Option("-o, --output <file>", "write to this file instead of stdout");
const column = () => new Option("--column <column>", "the list's URL column, by heading or by number from 1");

function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  robotsmith ${line}`).join("\n")}`;
}

/** Each command's code is loaded only when it runs, which keeps the start quick. */
export function createProgram(): Command {
  const program = new Command("robotsmith")
    .description("Write, check and prove robots.txt files.")
    .version(version, "-v, --version", "print the version")
    .helpOption("-h, --help", "show this help")
    .helpCommand("help [command]", "show a command's options and examples")
    .exitOverride()
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .configureOutput({
      outputError: (text) => complain(text.slice("error: ".length).trim().replace("\n", " ")),
    })
    .addHelpText(
      "after",
      `${examples(
        "generate --preset wordpress --preset block-ai -o robots.txt",
        "lint robots.txt --fix",
        "check https://example.com /cart/ --agent Googlebot",
        "diff https://example.com robots.txt",
      )}

Exit codes:
  0  fine
  1  a lint error, a blocked URL, a difference or a broken expectation
  2  misuse or unreadable input
  3  a proof ran out of its work budget`,
    );

  program
    .command("generate")
    .description("write a robots.txt from presets or a config")
    .option("--preset <name>", "start from a preset; may be repeated", collect)
    .option("--config <file>", "JSON, or a module whose default export is or returns the config")
    .option("--sitemap <url>", "add a Sitemap line; may be repeated", collect)
    .addOption(output())
    .addHelpText(
      "after",
      `${examples(
        "generate --preset wordpress --preset block-ai -o robots.txt",
        "generate --preset allow-all --sitemap https://example.com/sitemap.xml",
        "generate --config robots.config.js -o public/robots.txt",
      )}\n\nRun it without options to see the presets' names.`,
    )
    .action(async (options) => (await import("./commands/generate.ts")).runGenerate(options));

  program
    .command("lint")
    .description("find mistakes, and repair them")
    .argument("<file...>", FILE)
    .option("--fix", "apply the fixes that are proved to change nothing for crawlers")
    .option("--unsafe", "with --fix: also do what the writer evidently meant")
    .option("--max-warnings <count>", "exit with 1 if there are more warnings", wholeNumber(1e9))
    .addOption(format("json", "github", "sarif"))
    .addHelpText(
      "after",
      examples(
        "lint robots.txt",
        "lint https://example.com",
        "lint robots.txt --fix --unsafe",
        "lint public/robots.txt --format github --max-warnings 0",
      ),
    )
    .action(async (files, options) => (await import("./commands/lint.ts")).runLint(files, options));

  program
    .command("check")
    .description("tell which URLs are blocked and why, or who may crawl")
    .argument("<file>", FILE)
    .argument("[url...]", "URLs or paths; with none, shows who may crawl")
    .option(
      "--agent <name>",
      "a crawler's name or User-Agent header; may be repeated (default: Googlebot, or in a log, each request's own)",
      collect,
    )
    .option("--urls <list>", `${LIST}; may be repeated`, collect)
    .addOption(column())
    .option("--sitemaps", "fetch and check the file's sitemaps, or with --urls, those of a sitemap index")
    .addOption(format("jsonl", "csv"))
    .addHelpText(
      "after",
      examples(
        "check robots.txt",
        "check robots.txt /cart/ /blog/ --agent Googlebot --agent GPTBot",
        "check robots.txt --urls internal_all.csv --format csv > verdicts.csv",
        "check robots.txt --urls access.log.gz",
        "check https://example.com --sitemaps",
      ),
    )
    .action(async (file, urls, options) =>
      (await import("./commands/check.ts")).runCheck(file, urls, options),
    );

  program
    .command("diff")
    .description("prove what an edit opens and closes, for all URLs")
    .argument("<old>", FILE)
    .argument("<new>", "the same after the edit")
    .option("--agent <name>", "compare for this crawler only; may be repeated", collect)
    .option("--urls <list>", `count the real URLs that flip: ${LIST}; may be repeated`, collect)
    .addOption(column())
    .addOption(format("json", "markdown"))
    .addHelpText(
      "after",
      examples(
        "diff https://example.com public/robots.txt",
        "diff old.txt new.txt --agent Googlebot --urls access.log",
        "diff old.txt new.txt --format markdown > comment.md",
      ),
    )
    .action(async (old, now, options) => (await import("./commands/diff.ts")).runDiff(old, now, options));

  program
    .command("verify")
    .description("prove that a file meets your expectations, for all URLs")
    .argument("<file>", FILE)
    .argument("<expectations>", "what must be allowed and blocked, in robots.txt syntax")
    .addOption(format("json", "github"))
    .addHelpText(
      "after",
      `${examples("verify public/robots.txt production.expect", "verify https://staging.example.com closed.expect")}

Expectations leave free the URLs that they do not mention, or Ignore:
  User-agent: Googlebot
  Allow: /products/
  Ignore: /*?
  Disallow: /admin/`,
    )
    .action(async (file, expectations, options) =>
      (await import("./commands/verify.ts")).runVerify(file, expectations, options),
    );

  program
    .command("minimize")
    .description("drop dead rules and merge equal groups, with proof")
    .argument("<file>", FILE)
    .addOption(output())
    .addHelpText("after", examples("minimize robots.txt", "minimize robots.txt -o robots.txt"))
    .action(async (file, options) => (await import("./commands/minimize.ts")).runMinimize(file, options));

  program
    .command("web")
    .description("serve the generator page on this computer")
    .option("--port <port>", "0 takes any free port (default: 9309 if that is free)", wholeNumber(65535))
    .addHelpText("after", examples("web", "web --port 8080"))
    .action(async (options) => (await import("./commands/web.ts")).runWeb(options));

  return program;
}
