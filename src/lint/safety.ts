import type { Budget } from "../prove/budget.ts";
import { changesNothing } from "../prove/unchanged.ts";
import type { Line } from "../syntax/document.ts";
import type { Edit } from "../syntax/edits.ts";
import type { Report } from "./inspect.ts";
import type { Subject } from "./subject.ts";

export function editsOf(reports: readonly Report[]): Edit[] {
  return reports.flatMap(({ repair }) => repair?.edits ?? []);
}

/** A repair rewrites its own line or only adds lines, so repairs of different lines never overlap. */
export function onePerLine(reports: readonly Report[]): Report[] {
  const taken = new Set<Line>();
  return reports.filter(({ at: { line } }) => !taken.has(line) && taken.add(line));
}

/** As many as are harmless together: all of them as a rule, else what halving finds. */
function harmlessTogether(reports: readonly Report[], { file }: Subject, budget: Budget): Report[] {
  let accepted: Report[] = [];
  const admit = (batch: readonly Report[]): void => {
    const all = accepted.concat(batch);
    if (all.length <= 1 || changesNothing(file, editsOf(all), budget)) accepted = all;
    else if (batch.length > 1 && !budget.isSpent) {
      admit(batch.slice(0, batch.length >> 1));
      admit(batch.slice(batch.length >> 1));
    }
  };
  admit(reports);
  return accepted;
}

export interface Judgement {
  /** Whether each repair is safe. One that is not to be offered is left out. */
  readonly safety: ReadonlyMap<Report, boolean>;
  /** False when the budget ran out, so that a harmless repair may count as unsafe. */
  readonly complete: boolean;
}

/** A repair is safe when the proof says that it changes nothing, alone and with all the other safe ones. */
export function judgeRepairs(reports: readonly Report[], subject: Subject, budget: Budget): Judgement {
  const repairable = reports.filter(({ repair }) => repair);
  const forEachAlone = budget.setAside(0.7);
  const harmless = repairable.filter(
    ({ repair }) =>
      subject.isWhole &&
      repair?.kind !== "recode" &&
      changesNothing(subject.file, repair?.edits ?? [], forEachAlone),
  );
  const triedEach = !forEachAlone.isSpent;
  budget.takeBack(forEachAlone);

  const safety = new Map<Report, boolean>();
  for (const report of repairable) if (report.repair?.kind !== "only-if-safe") safety.set(report, false);
  // A second harmless repair of a line is neither unsafe nor fit to apply with the first, so it waits.
  for (const report of harmless) safety.delete(report);
  const candidates = onePerLine(harmless);
  const safe = new Set(harmlessTogether(candidates, subject, budget));
  for (const report of candidates) {
    if (safe.has(report) || report.repair?.kind !== "only-if-safe") safety.set(report, safe.has(report));
  }
  return { safety, complete: repairable.length === 0 || (triedEach && !budget.isSpent) };
}
