// What any code editor does: undo, search, indentation, paired braces and selections.

import {
  EditorState, EditorView, closeBrackets, closeBracketsKeymap, defaultKeymap, drawSelection, dropCursor,
  highlightActiveLineGutter, history, historyKeymap, indentService, keymap, lineNumbers, rectangularSelection,
  searchKeymap,
} from "./codemirror.js";

/** A new line starts under the one before it, or one step off if a block opens or closes there. */
const indentation = indentService.of((context, at) => {
  if (context.simulatedBreak === null) return undefined;
  const opens = /\{\s*$/.test(context.lineAt(at, -1).text);
  const closes = /^\s*\}/.test(context.textAfterPos(at));
  return Math.max(context.lineIndent(at, -1) + (Number(opens) - Number(closes)) * context.unit, 0);
});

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
  // The page opens a dropped file, which CodeMirror would paste into the text.
  EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
  keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, ...searchKeymap]),
];
