// Colours the lines in view, as the game's parser reads them.

/** @import { EditorView, ViewUpdate } from "@codemirror/view" */
/** @import { Language } from "./language.js" */

import { Decoration, ViewPlugin } from "./codemirror.js";

/** @param {Language} language */
export function colours(language) {
  /** @param {EditorView} view */
  function decorate({ state, viewport: { from, to } }) {
    const spans = language.ask("colours", state.doc, { from, to });
    return Decoration.set(spans.map(([span, colour]) => Decoration.mark({ class: colour }).range(span.from, span.to)));
  }
  return ViewPlugin.define(
    (view) => ({
      decorations: decorate(view),
      /** @param {ViewUpdate} update */
      update(update) {
        if (update.docChanged || update.viewportChanged) this.decorations = decorate(update.view);
      },
    }),
    { decorations: (plugin) => plugin.decorations },
  );
}
