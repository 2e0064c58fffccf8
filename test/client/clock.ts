/** A clock that moves only when told to, or by as much as somebody sleeps. */
export function fakeClock() {
  const start = Date.UTC(2030, 0, 1);
  let elapsed = 0;
  return {
    now: () => start + elapsed,
    elapsed: () => elapsed,
    advance(ms) {
      elapsed += ms;
    },
    async sleep(ms) {
      const until = elapsed + ms;
      await new Promise(setImmediate);
      elapsed = Math.max(elapsed, until);
    },
  };
}
