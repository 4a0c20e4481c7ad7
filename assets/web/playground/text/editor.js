// The level's text, in CodeMirror.

/** @import { Extension } from "@codemirror/state" */
/** @import { Change, Diagnostic, Span } from "../../game/questions.js" */
/** @import { Language } from "./language.js" */

import { byId } from "../../dom.js";
import { assistance } from "./assistance.js";
import {
  EditorSelection, EditorState, EditorView, Transaction, isolateHistory, setDiagnostics,
} from "./codemirror.js";
import { colours } from "./colours.js";
import { marks, toMark } from "./marks.js";
import { names } from "./names.js";
import { theme } from "./theme.js";
import { typing } from "./typing.js";

export class Editor {
  #view;
  /** @type {Extension} */
  #extensions;

  /**
   * `onEdit` hears of every change but those of `open` and `follow`.
   * @param {Language} language
   * @param {() => void} onEdit
   */
  constructor(language, onEdit) {
    const listener = EditorView.updateListener.of(({ transactions }) => {
      if (transactions.some((it) => it.docChanged && !it.annotation(Transaction.remote))) onEdit();
    });
    this.#extensions = [
      assistance(language), names(language), colours(language), marks, typing, theme, listener,
      EditorView.contentAttributes.of({ id: "text", "aria-label": "Level text" }),
    ];
    // The page's Content-Security-Policy allows CodeMirror's styles only in a shadow root.
    this.#view = new EditorView({ parent: byId("editor", HTMLElement).attachShadow({ mode: "open" }) });
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /**
   * Shows another level, from its top and with nothing to undo.
   * @param {string} text
   */
  open(text) {
    this.#view.setState(EditorState.create({ doc: text, extensions: this.#extensions }));
    this.#view.dispatch({ effects: EditorView.scrollIntoView(0, { y: "start" }) });
  }

  /**
   * Takes in another tab's text, and keeps the author's place.
   * @param {string} text
   */
  follow(text) {
    const annotations = [Transaction.remote.of(true), Transaction.addToHistory.of(false)];
    this.#view.dispatch({ changes: difference(this.text, text), annotations });
  }

  /**
   * Takes in a text that the game has edited, and shows what has changed.
   * @param {string} text
   */
  replace(text) {
    if (text !== this.text) this.apply(difference(this.text, text));
  }

  /**
   * Makes one change, which can be undone by itself.
   * @param {Change} change
   */
  apply(change) {
    const effects = EditorView.scrollIntoView(change.from, { y: "nearest", yMargin: 60 });
    this.#view.dispatch({ changes: change, effects, annotations: isolateHistory.of("full") });
  }

  focus() {
    this.#view.focus();
  }

  /** @param {Diagnostic[]} diagnostics Of the present text. */
  mark(diagnostics) {
    const { text } = this;
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics.map((it) => toMark(it, text))));
  }

  /** @param {Span} span */
  select({ from, to }) {
    const { length } = this.#view.state.doc;
    const selection = EditorSelection.range(Math.min(from, length), Math.min(to, length));
    this.#view.dispatch({ selection, effects: EditorView.scrollIntoView(selection, { y: "center" }) });
    this.focus();
  }
}

/**
 * The one change that makes `old` into `text`, and leaves alone all that they start and end with.
 * @param {string} old
 * @param {string} text
 * @returns {Change}
 */
function difference(old, text) {
  const shortest = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < shortest && old[head] === text[head]) head++;
  while (head + tail < shortest && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) };
}
