// One script is both the page and its workers, so that the single file holds the engine only once.
if (typeof document === "undefined") void import("./worker/serve.ts").then(({ serve }) => serve());
else void import("./shell/start.tsx").then(({ start }) => start());
