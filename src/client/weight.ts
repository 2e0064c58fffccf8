import type { Snapshot } from "./snapshot.ts";

// Bytes of V8's heap once every rule is compiled and indexed, on the high side. The benchmark shows
// what a full cache really holds.
const PER_SITE = 1800;
const PER_FILE = 2000;
const PER_BYTE = 5;
const PER_LINE = 170;
const PER_WILDCARD = 300;

const LF = 0x0a;
const CR = 0x0d;
const STAR = 0x2a;

/** An estimate of the memory that a cached site holds. Its rules weigh far more than their text. */
export function weightOf(origin: string, { cause, copy }: Snapshot): number {
  let weight = PER_SITE + origin.length;
  for (const text of [cause, copy?.url, copy?.etag, copy?.lastModified]) weight += text?.length ?? 0;
  if (!copy) return weight;
  const { body } = copy;
  for (let at = 0; at < body.length; at++) {
    const byte = body[at];
    if (byte === STAR) weight += PER_WILDCARD;
    else if (byte === CR || (byte === LF && body[at - 1] !== CR)) weight += PER_LINE;
  }
  return weight + PER_FILE + body.length * PER_BYTE;
}
