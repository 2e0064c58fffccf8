const ENGINE = ["messages", "syntax", "crawlers", "match", "prove", "lint", "generate", "audit"];
const HOSTS = { client: [], compat: [], cli: ["client"], web: [] };

const folders = (names) => `^src/(${names.join("|")})/`;
const forbid = (name, from, to) => ({ name, severity: "error", from: { path: from }, to });

module.exports = {
  forbidden: [
    forbid("no-cycles", "^src/", { circular: true }),
    ...ENGINE.map((layer, index) =>
      forbid(`${layer}-imports-only-earlier-layers`, folders([layer]), {
        path: "^src/",
        pathNot: folders(ENGINE.slice(0, index + 1)),
      }),
    ),
    ...Object.entries(HOSTS).map(([host, friends]) =>
      forbid(`${host}-imports-no-other-host`, folders([host]), {
        path: folders(Object.keys(HOSTS)),
        pathNot: folders([host, ...friends]),
      }),
    ),
    forbid("only-cli-and-client-use-node", folders([...ENGINE, "compat", "web"]), {
      dependencyTypes: ["core"],
    }),
    forbid("parse-loads-no-package", folders(["messages", "syntax", "crawlers", "match", "compat"]), {
      path: "node_modules",
    }),
  ],
  options: {
    exclude: "\\.test\\.ts$",
    doNotFollow: "node_modules",
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
