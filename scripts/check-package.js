// Installs the package as its users do, from a tarball and from git, and uses every part of it.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "vite";

const PARSE_BUNDLE_LIMIT = 15_000;

const USE = `
const text = "User-agent: *\\nDisallow: /a";
const verdicts: (boolean | undefined)[] = [
  parse(text).isAllowed("/a", "ExampleBot"),
  robotsParser("https://example.com/robots.txt", text).isAllowed("https://example.com/a"),
];
// @ts-expect-error: fails if the types have decayed to any
void (() => parse(text).isAllowed("/a"));
const client = createClient({ userAgent: "ExampleBot/1.0", fetch: async () => new Response(text) });
void client.isAllowed("https://example.com/a").then((allowed) => console.log(...verdicts, allowed));
`;
const NAMED_IMPORTS = `import { parse } from "robotsmith";\nimport { createClient } from "robotsmith/client";\n`;
const PROGRAMS = {
  "imports.mts": `${NAMED_IMPORTS}import robotsParser from "robotsmith/robots-parser";${USE}`,
  "requires.cts": `${NAMED_IMPORTS}import robotsParser = require("robotsmith/robots-parser");${USE}`,
};

/** @param {string} cwd @param {string} program @param {string[]} args */
function run(cwd, program, ...args) {
  try {
    return execFileSync(program, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
  } catch (error) {
    console.error(/** @type {{ stdout?: string }} */ (error).stdout);
    throw error;
  }
}

/** @param {string} name */
const tool = (name) => resolve("node_modules/.bin", name);

/** @param {string} command */
async function checkPage(command) {
  const server = spawn(command, ["web", "--port", "0"]);
  try {
    const [greeting] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
    const response = await fetch(/http:\/\/\S+/.exec(String(greeting))?.[0] ?? "no address");
    assert.match(await response.text(), /Content-Security-Policy/i);
  } finally {
    server.kill();
  }
}

/** @param {string} project @param {string} source */
async function checkInstall(project, source) {
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), "{}");
  run(project, "npm", "install", "--engine-strict", "--no-audit", "--no-fund", source);
  for (const [name, code] of Object.entries(PROGRAMS)) writeFileSync(join(project, name), code);
  run(project, tool("tsc"), "--strict", "--module", "node16", "--target", "es2022", ...Object.keys(PROGRAMS));
  for (const name of Object.keys(PROGRAMS)) {
    assert.equal(run(project, process.execPath, name.replace(/ts$/, "js")), "false false false\n");
  }
  const command = join(project, "node_modules/.bin/robotsmith");
  assert.match(run(project, command, "generate", "--preset", "wordpress"), /Disallow: \/wp-admin\//);
  await checkPage(command);
}

/** @param {string} project */
async function parseBundleSize(project) {
  const entry = join(project, "only-parse.js");
  writeFileSync(entry, 'import { parse } from "robotsmith";\nglobalThis.parse = parse;');
  const rolldownOptions = { input: entry, output: { entryFileNames: "bundle.js" } };
  await build({ root: project, configFile: false, logLevel: "warn", build: { rolldownOptions } });
  return gzipSync(readFileSync(join(project, "dist/bundle.js"))).length;
}

const scratch = mkdtempSync(join(tmpdir(), "robotsmith-"));
try {
  run(".", "npm", "pack", "--silent", "--pack-destination", scratch);
  const tarball = join(scratch, readdirSync(scratch)[0] ?? "");
  run(".", tool("publint"), "--strict", tarball);
  run(".", tool("attw"), "--profile", "node16", tarball);
  console.log("publint and attw pass");

  await checkInstall(join(scratch, "from-tarball"), tarball);
  console.log("installs from a tarball");
  const size = await parseBundleSize(join(scratch, "from-tarball"));
  assert.ok(size < PARSE_BUNDLE_LIMIT, `A bundle of parse alone takes ${size} bytes gzipped.`);
  console.log(`a browser bundle of parse alone takes ${size} bytes gzipped`);

  await checkInstall(join(scratch, "from-git"), `git+${pathToFileURL(resolve("."))}`);
  console.log("installs from git");
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
