import { defineConfig } from "tsdown";

export default defineConfig({
  entry: ["main.ts"],
  outDir: "../.cache/bench",
  fixedExtension: false,
  platform: "node",
  dts: false,
  deps: { skipNodeModulesBundle: true },
});
