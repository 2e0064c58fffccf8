import { batch } from "@preact/signals";
import { NO_FILTER, type Questions, workspace } from "../state/workspace.ts";
import type { AttachedList } from "../worker/rows.ts";

let listsAttached = 0;

export function ask(change: Partial<Questions>): void {
  const { questions } = workspace.value;
  questions.value = { ...questions.value, ...change };
}

export function attachList(list: Omit<AttachedList, "id"> | undefined): void {
  batch(() => {
    ask({ list: list && { ...list, id: ++listsAttached } });
    workspace.value.filter.value = NO_FILTER;
    workspace.value.chosenCell.value = undefined;
  });
}

export function attachFile(file: File): void {
  attachList({ blob: file, name: file.name });
}
