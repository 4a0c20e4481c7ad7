// What any code editor does: undo, search, indentation, paired braces and selections.

import {
  EditorState, EditorView, closeBrackets, closeBracketsKeymap, defaultKeymap, drawSelection, dropCursor,
  highlightActiveLineGutter, history, historyKeymap, indentService, insertBracket, keymap, lineNumbers,
  rectangularSelection, searchKeymap,
} from "./codemirror.js";

/** A new line starts under the one before it, or one step off if a block opens or closes there. */
const indentation = indentService.of((context, at) => {
  if (context.simulatedBreak === null) return undefined;
  const before = context.state.sliceDoc(context.state.doc.lineAt(at).from, at);
  const margin = context.countColumn(before, before.search(/\S|$/));
  const opens = before.trimEnd().endsWith("{");
  const closes = /^\s*\}/.test(context.textAfterPos(at));
  return Math.max(margin + (Number(opens) - Number(closes)) * context.unit, 0);
});

/**
 * Left to itself, Chromium would carry the colour of the old text over as an inline style, which
 * the page's policy forbids.
 * @param {InputEvent} event
 * @param {EditorView} view
 */
function typeOverSelection({ inputType, data }, view) {
  const { state } = view;
  if (inputType !== "insertText" || !data || state.selection.main.empty) return false;
  const typed = { ...state.replaceSelection(data), userEvent: "input.type", scrollIntoView: true };
  view.dispatch(insertBracket(state, data) ?? state.update(typed));
  return true;
}

export const typing = [
  lineNumbers(),
  highlightActiveLineGutter(),
  history(),
  indentation,
  closeBrackets(),
  EditorState.languageData.of(() => [{ closeBrackets: { brackets: ["{", '"'] }, commentTokens: { line: "//" } }]),
  // A rectangle of a map is one selection for each of its rows.
  EditorState.allowMultipleSelections.of(true),
  drawSelection(),
  rectangularSelection(),
  dropCursor(),
  EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
  // The page opens a dropped file, which CodeMirror would paste into the text.
  EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
  keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, ...searchKeymap]),
];
