// Errors and warnings in the text, with their fixes.

/** @import { Diagnostic as Mark } from "@codemirror/lint" */
/** @import { EditorView } from "@codemirror/view" */
/** @import { Diagnostic } from "../../game/questions.js" */

import { forEachDiagnostic, keymap, lintGutter, nextDiagnostic } from "./codemirror.js";

/**
 * @param {Diagnostic} diagnostic
 * @param {string} checked The text that it is about. Its fix fits no other.
 * @returns {Mark}
 */
export function toMark({ span, severity, message, help, fix }, checked) {
  /** @param {EditorView} view */
  function apply(view) {
    if (view.state.doc.toString() === checked) view.dispatch({ changes: fix?.change });
    view.focus();
  }
  const actions = fix ? [{ name: fix.title, apply }] : [];
  return { ...span, severity, message: help ? `${message}\nhelp: ${help}` : message, actions };
}

/** @param {EditorView} view */
function fixThisLine(view) {
  const { state } = view;
  const line = state.doc.lineAt(state.selection.main.head);
  forEachDiagnostic(state, ({ actions }, from, to) => {
    if (from <= line.to && to >= line.from) actions?.at(0)?.apply(view, from, to);
  });
  return true;
}

export const marks = [
  lintGutter(),
  keymap.of([{ key: "F8", run: nextDiagnostic }, { key: "Mod-.", run: fixThisLine }]),
];
