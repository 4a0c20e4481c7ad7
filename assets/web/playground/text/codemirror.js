// All that the page uses of CodeMirror. build.sh replaces this file with a bundle of it.

export {
  acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap, insertBracket, snippet,
} from "@codemirror/autocomplete";
export { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
export { indentService } from "@codemirror/language";
export { forEachDiagnostic, lintGutter, nextDiagnostic, setDiagnostics } from "@codemirror/lint";
export { searchKeymap } from "@codemirror/search";
export { EditorSelection, EditorState, Transaction } from "@codemirror/state";
export {
  Decoration, EditorView, ViewPlugin, drawSelection, dropCursor, highlightActiveLineGutter, hoverTooltip, keymap,
  lineNumbers, rectangularSelection,
} from "@codemirror/view";
