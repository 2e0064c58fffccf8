import { expect, test } from "vitest";
import { folder, jsonLines, logLine } from "./support.ts";

const ACTIVE = "\x1b[2J\x9b\u202e`<b>[a](b)@someone";
const FILES = {
  old: "",
  new: `User-agent: *\nUser-agent: x${ACTIVE}\nDisallow: /${ACTIVE}\nDisallow: /${ACTIVE}x\n::error::a ##[error]b\nSitemap: ::error::${ACTIVE}\n`,
  expect: `User-agent: *\nAllow: /${ACTIVE}\n`,
  list: `/a##[error]\n::error::${ACTIVE}\n/\u202e\n`,
  log: logLine("/", `::error::${ACTIVE}`) + logLine("/", "=1+1"),
};

test.each([
  "lint new",
  "lint new --format json",
  "lint new --format sarif",
  "lint new --format github",
  "lint new --fix --unsafe",
  "check new",
  "check new --urls list",
  "check new --urls list --format csv",
  "check new --urls log",
  "diff old new --urls list",
  "diff old new --format markdown",
  "verify new expect",
  "verify new expect --format github",
  "minimize new -o out",
])("%s prints no terminal escape and no workflow command", async (args) => {
  const { code, stdout, stderr } = await folder(FILES).run(args);
  expect(code).toBeLessThan(2);
  const output = (stdout + stderr).replace(/^::(?:error|warning|notice) file=/gm, "");
  expect(output).not.toBe("");
  expect(output).not.toMatch(/[^\P{Cc}\n]|\u202e|##\[|^\s*::/mu);
});

test("JSON keeps the values exact", async () => {
  const { stdout } = await folder(FILES).run("check new --urls list --format jsonl");
  expect(stdout).not.toMatch(/##\[|\u202e/);
  expect(jsonLines(stdout).map(({ url }) => url)).toEqual(["/a##[error]", "/\u202e"]);
});

test("CSV holds no formula", async () => {
  expect((await folder(FILES).run("check new --urls log --format csv")).stdout).toContain("/,'=1+1,");
});

test("Markdown quotes only inside code spans", async () => {
  const { stdout } = await folder(FILES).run("diff old new --urls list --format markdown");
  expect(stdout).toContain("<b>[a](b)@someone");
  expect(stdout.replace(/(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)/g, "")).not.toMatch(/[<[@`]/);
});
