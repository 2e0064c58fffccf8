import { signal } from "@preact/signals";
import { importFile, importPasted } from "../file/import.ts";
import { goTo, view } from "../state/route.ts";
import { catchUp, redo, undo } from "../state/workspace.ts";
import { attachFile } from "../tester/asking.ts";
import { closeDialog, dialog } from "../ui/dialog.tsx";

export const isDraggingFile = signal(false);

const isWithin = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

/** The form and the editor share one history. Other fields, such as a search, keep the browser's. */
function undoByKeys(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || dialog.value || view.value === "guide") return;
  if (isWithin(event, ":is(input:not([type=checkbox]), textarea):not([data-edits-file])")) return;
  const key = event.key.toLowerCase();
  if (key !== "z" && !(key === "y" && event.ctrlKey)) return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo)();
}

/** Undo from a menu, or from a phone's keyboard. */
function undoByMenu(event: InputEvent): void {
  if (!event.inputType.startsWith("history") || !isWithin(event, ".editor, [data-edits-file]")) return;
  event.preventDefault();
  (event.inputType === "historyUndo" ? undo : redo)();
}

/** On the tester a file is a list of URLs, unless its name or its place says that it is a robots.txt. */
function takeFile(file: File, event: Event): void {
  const isRobots = /^robots.*\.txt$/i.test(file.name) || isWithin(event, ".file, dialog");
  closeDialog();
  if (view.value === "test" && !isRobots) attachFile(file);
  else {
    if (view.value === "guide") goTo("write");
    importFile(file);
  }
}

function pasteOutsideFields(event: ClipboardEvent): void {
  if (event.defaultPrevented || view.value === "guide" || isWithin(event, "input, textarea, .editor")) return;
  const file = event.clipboardData?.files[0];
  const text = event.clipboardData?.getData("text/plain") ?? "";
  // A stray paste of something else must not replace the file.
  if (/user-?agent|disallow|sitemap\s*:/i.test(text)) {
    closeDialog();
    importPasted(text);
  } else if (file) takeFile(file, event);
}

export function listenToPage(): void {
  addEventListener("focusout", catchUp);
  addEventListener("keydown", undoByKeys);
  addEventListener("beforeinput", undoByMenu);
  addEventListener("paste", pasteOutsideFields);
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    isDraggingFile.value = true;
  });
  addEventListener("dragleave", ({ relatedTarget }) => {
    if (!relatedTarget) isDraggingFile.value = false;
  });
  addEventListener("drop", (event) => {
    isDraggingFile.value = false;
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    takeFile(file, event);
  });
}
