import { RangeSetBuilder } from "@codemirror/state";
import { Decoration, type EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { tokensOf } from "./tokens.ts";

function highlight({ state, viewport }: EditorView) {
  const marks = new RangeSetBuilder<Decoration>();
  for (let at = viewport.from; at <= viewport.to; ) {
    const line = state.doc.lineAt(at);
    for (const { start, end, role } of tokensOf(line.text)) {
      marks.add(line.from + start, line.from + end, Decoration.mark({ class: `token-${role}` }));
    }
    at = line.to + 1;
  }
  return marks.finish();
}

export const highlighting = ViewPlugin.define(
  (view) => ({
    marks: highlight(view),
    update(update: ViewUpdate) {
      if (update.docChanged || update.viewportChanged) this.marks = highlight(update.view);
    },
  }),
  { decorations: (plugin) => plugin.marks },
);
