import fc from "fast-check";

// `npm run fuzz` sets both, to run the same properties for longer and from a new seed.
const seed = Number(process.env.FUZZ_SEED ?? 9309);
const factor = Number(process.env.FUZZ_FACTOR ?? 1);

fc.configureGlobal({ seed, numRuns: 100 * factor });

/** Options for a property that needs a number of runs of its own. */
export const runs = (count) => ({ numRuns: count * factor });
