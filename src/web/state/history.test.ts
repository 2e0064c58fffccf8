import { afterEach, expect, test, vi } from "vitest";
import { History } from "./history.ts";

afterEach(() => vi.useRealTimers());

function stepsBack(history) {
  const steps = [];
  while (history.canUndo.value) {
    history.undo();
    steps.push(history.present.value);
  }
  return steps;
}

test("typing in one field is one step until it pauses or moves to another", () => {
  vi.useFakeTimers();
  const history = new History("", () => 1);
  history.push("a", "path");
  history.push("ab", "path");
  vi.advanceTimersByTime(5000);
  history.push("abc", "path");
  history.push("abcd", "agents");
  history.push("preset");
  history.push("another");
  expect(stepsBack(history)).toEqual(["preset", "abcd", "abc", "ab", ""]);
});

test("redo returns what undo took, until something new is done", () => {
  const history = new History("a", () => 1);
  history.push("b");
  history.undo();
  history.redo();
  expect(history.present.value).toBe("b");
  history.undo();
  history.push("c");
  expect(history.canRedo.value).toBe(false);
});

test("the oldest steps give way when the texts are large", () => {
  const history = new History(0, () => 20_000_000);
  for (const step of [1, 2, 3, 4]) history.push(step);
  expect(stepsBack(history)).toEqual([3, 2]);
});
