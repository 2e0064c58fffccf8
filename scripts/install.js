// Installs what `npm start` and `npm test` lack: node scripts/install.js packages chromium openssl redis
import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { findChromium, findProgram } from "./programs.js";

const SYSTEM_PROGRAMS = {
  chromium: {
    isPresent: () => findChromium() !== undefined,
    packages: { "apt-get": "chromium", dnf: "chromium", apk: "chromium" },
    advice: "Install Chromium or Chrome, or set CHROMIUM_PATH to its executable.",
  },
  openssl: {
    isPresent: () => findProgram("openssl") !== undefined,
    packages: { "apt-get": "openssl", dnf: "openssl", apk: "openssl" },
    advice: "Install OpenSSL, so that openssl is on the PATH.",
  },
  redis: {
    isPresent: () => findProgram("redis-server") !== undefined,
    packages: { "apt-get": "redis-server", dnf: "redis", apk: "redis" },
    advice: "Install Redis (on macOS: brew install redis), so that redis-server is on the PATH.",
  },
};

/** @param {string[]} command */
function run([program = "", ...args]) {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return (
    spawnSync(program, args, { stdio: ["ignore", 2, 2], env, shell: process.platform === "win32" }).status ===
    0
  );
}

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exit(1);
}

function installPackages() {
  const stamp = "node_modules/.package-lock.json";
  if (existsSync(stamp) && statSync(stamp).mtimeMs >= statSync("package-lock.json").mtimeMs - 1000) return;
  console.error("Installing npm packages…");
  if (
    !run(["npm", "ci", "--include=dev", "--engine-strict", "--ignore-scripts", "--no-audit", "--no-fund"])
  ) {
    fail('The packages could not be installed. Run "npm ci" with Node 20.19 or later.');
  }
}

/** @param {keyof typeof SYSTEM_PROGRAMS} name */
function installProgram(name) {
  const { isPresent, packages, advice } = SYSTEM_PROGRAMS[name];
  if (isPresent()) return;
  const [manager, systemPackage] = Object.entries(packages).find(([program]) => findProgram(program)) ?? [];
  if (!manager || !systemPackage) return fail(`The tests need ${name}. ${advice}`);

  const install =
    manager === "apk" ? [manager, "add", systemPackage] : [manager, "install", "-y", systemPackage];
  const asRoot = process.getuid?.() === 0 ? [] : ["sudo", "-n"];
  console.error(`Installing ${systemPackage} with ${manager}…`);
  if (manager === "apt-get") run([...asRoot, manager, "update", "-qq"]);
  if (!run([...asRoot, ...install]) || !isPresent()) {
    fail(`The tests need ${name}, and it could not be installed. Run: sudo ${install.join(" ")}\n${advice}`);
  }
}

for (const need of process.argv.slice(2)) {
  if (need === "chromium" || need === "openssl" || need === "redis") installProgram(need);
  else installPackages();
}
