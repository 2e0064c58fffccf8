// Runs every test file that holds a property for longer, from a new seed: npm run fuzz [-- FACTOR [SEED]]
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const [factor = "20", seed = String(Date.now() % 2 ** 31)] = process.argv.slice(2);
const files = readdirSync("src", { recursive: true, encoding: "utf8" })
  .map((name) => join("src", name))
  .filter((path) => path.endsWith(".test.ts") && readFileSync(path, "utf8").includes('from "fast-check"'));

console.log(`To repeat this run: npm run fuzz -- ${factor} ${seed}`);
const { status } = spawnSync(
  process.execPath,
  ["node_modules/vitest/vitest.mjs", "run", "--testTimeout=0", ...files],
  {
    stdio: "inherit",
    env: { ...process.env, FUZZ_FACTOR: factor, FUZZ_SEED: seed },
  },
);
process.exit(status ?? 1);
