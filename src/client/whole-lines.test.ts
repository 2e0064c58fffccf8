import fc from "fast-check";
import { expect, test } from "vitest";
import { LOOKAHEAD_BYTES, wholeLines } from "./whole-lines.ts";

const ENCODERS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
];

test("keeps exactly the lines that fit, in every encoding", () => {
  // In UTF-16, these two letters hold the byte of a line feed.
  const line = fc.string({
    unit: fc.constantFrom("a", "ツ", "\u010a", "\u0a05"),
    minLength: 1,
    maxLength: 5,
  });
  const lines = fc.array(line, { minLength: 1, maxLength: 8 });
  const lineBreak = fc.constantFrom("\n", "\r");
  fc.assert(
    fc.property(
      lines,
      lineBreak,
      fc.constantFrom(...ENCODERS),
      fc.integer({ min: 2, max: 40 }),
      (all, end, encode, limit) => {
        const beginnings = all.map((_, index) => encode(all.slice(0, index + 1).join(end)));
        const read = encode(all.join(end)).subarray(0, limit + LOOKAHEAD_BYTES);
        expect(wholeLines(read, limit)).toEqual(
          beginnings.findLast(({ length }) => length <= limit) ?? Buffer.alloc(0),
        );
      },
    ),
  );
});
