export function time(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;
}

/** The median time of each contender. They take turns, so that a busy moment slows all alike. */
export function interleave(rounds: number, contenders: readonly (() => unknown)[]): number[] {
  const times = contenders.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    contenders.forEach((work, index) => {
      times[index]?.push(time(work));
    });
  }
  return times.map((values) => percentile(values, 0.5));
}

/** The bytes in use after a full collection, those of typed arrays included. */
export function settledHeap(): number {
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}
