import { getSystemErrorMap } from "node:util";

export const EXIT = { fine: 0, found: 1, misuse: 2, unknown: 3 } as const;

/** A mistake in the arguments, or input that cannot be read: one line on stderr, and exit 2. */
export class Misuse extends Error {}

/** An error's cause in a few words: "no such file or directory" rather than ENOENT and a system call. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { errno } = error as NodeJS.ErrnoException;
  return (
    getSystemErrorMap()
      .get(errno ?? 0)?.[1]
      .replace("illegal operation on", "it is") ?? error.message
  );
}
