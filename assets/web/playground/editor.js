// A plain textarea, so that undo, selection and input methods are the browser's own. Its text is
// transparent: the lines in view are drawn behind it in colour, with their numbers and marks.

/** @import { Diagnostic } from "../game/questions.js" */

import { byId, element } from "../dom.js";
import { mapRows, splitTiles, splitWords } from "./colours.js";

/** A longer line is drawn in one colour, to keep typing quick. */
const LONGEST_COLOURED = 1000;

export class Editor {
  #area = byId("text", HTMLTextAreaElement);
  #ink = byId("ink", HTMLElement);
  #numbers = byId("numbers", HTMLElement);
  /** @type {string[]} */
  #lines = [];
  /** @type {boolean[]} */
  #isMapRow = [];
  /** @type {Diagnostic[]} */
  #diagnostics = [];

  /** @param {() => void} onEdit */
  constructor(onEdit) {
    this.#area.addEventListener("input", () => {
      this.#reread();
      onEdit();
    });
    this.#area.addEventListener("keydown", (event) => this.#keepIndent(event));
    this.#area.addEventListener("scroll", () => this.#draw());
    new ResizeObserver(() => this.#draw()).observe(this.#area);
  }

  get text() {
    return this.#area.value;
  }

  /**
   * Shows another level, from its top.
   * @param {string} text
   */
  open(text) {
    this.#area.value = text;
    this.#area.setSelectionRange(0, 0);
    this.#area.scrollTo(0, 0);
    this.#reread();
  }

  /**
   * Shows a newer text of the same level, and keeps the author's place in it.
   * @param {string} text
   */
  replace(text) {
    const old = this.text;
    // Replacing only the part that differs lets the browser move the selection with the text.
    const shortest = Math.min(old.length, text.length);
    let [head, tail] = [0, 0];
    while (head < shortest && old[head] === text[head]) head++;
    while (head + tail < shortest && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    this.#area.setRangeText(text.slice(head, text.length - tail), head, old.length - tail);
    this.#reread();
  }

  focus() {
    this.#area.focus();
  }

  /** @param {Diagnostic[]} diagnostics */
  mark(diagnostics) {
    this.#diagnostics = diagnostics;
    this.#draw();
  }

  /**
   * Selects what a diagnostic marks, and brings it into view.
   * @param {Diagnostic} diagnostic
   */
  jumpTo(diagnostic) {
    const above = this.#lines.slice(0, diagnostic.line - 1);
    const lineStart = above.reduce((sum, line) => sum + line.length + 1, 0);
    const [before, marked] = this.#cut(diagnostic);
    const start = lineStart + before.length;
    this.#area.focus();
    this.#area.setSelectionRange(start, start + marked.length);
    this.#area.scrollTop = above.length * this.#lineHeight() - this.#area.clientHeight / 2;
    this.#draw();
    const mark = this.#ink.querySelector(`[data-place="${diagnostic.line}:${diagnostic.column}"]`);
    this.#area.scrollLeft = (mark instanceof HTMLElement ? mark.offsetLeft : 0) - (this.#area.clientWidth * 3) / 4;
  }

  /**
   * The text before a mark and under it. A column counts code points, not UTF-16 units.
   * @param {Diagnostic} diagnostic
   */
  #cut({ line, column, width }) {
    const characters = [...(this.#lines[line - 1] ?? "")];
    const start = column - 1;
    return [characters.slice(0, start).join(""), characters.slice(start, start + width).join("")];
  }

  /** @param {KeyboardEvent} event */
  #keepIndent(event) {
    if (event.key !== "Enter" || event.isComposing) return;
    const before = this.text.slice(0, this.#area.selectionStart);
    const indent = before.slice(before.lastIndexOf("\n") + 1).match(/^[ \t]+/)?.[0];
    // This is the only way to insert text that undo knows about.
    if (indent && document.execCommand("insertText", false, `\n${indent}`)) event.preventDefault();
  }

  #reread() {
    this.#lines = this.text.split("\n");
    this.#isMapRow = mapRows(this.#lines);
    this.#numbers.style.width = `${Math.max(String(this.#lines.length).length, 2) + 3}ch`;
    this.#draw();
  }

  #lineHeight() {
    return parseFloat(getComputedStyle(this.#area).lineHeight);
  }

  #draw() {
    const { scrollTop, scrollLeft, clientHeight } = this.#area;
    const height = this.#lineHeight();
    const first = Math.max(Math.floor(scrollTop / height) - 1, 0);
    const end = Math.min(first + Math.ceil(clientHeight / height) + 2, this.#lines.length);
    const rows = [];
    const numbers = [];
    for (let index = first; index < end; index++) {
      const here = this.#diagnostics.filter(({ line }) => line === index + 1);
      const worst = here.find(({ severity }) => severity === "error") ?? here[0];
      const marks = here.map((diagnostic) => this.#underline(diagnostic));
      rows.push(element("div", worst?.severity ?? "", ...marks, ...this.#coloured(index)));
      numbers.push(element("div", worst?.severity ?? "", String(index + 1)));
    }
    this.#ink.replaceChildren(...rows);
    this.#numbers.replaceChildren(...numbers);
    const top = first * height - scrollTop;
    this.#ink.style.translate = `${-scrollLeft}px ${top}px`;
    this.#ink.style.width = `${this.#area.scrollWidth}px`;
    this.#numbers.style.translate = `0 ${top}px`;
  }

  /** @param {number} index */
  #coloured(index) {
    const line = this.#lines[index];
    if (line.length > LONGEST_COLOURED) return [line];
    const pieces = (this.#isMapRow[index] ? splitTiles : splitWords)(line);
    return pieces.map(([colour, text]) => (colour === "plain" ? text : element("span", colour, text)));
  }

  /**
   * Invisible text before the mark puts it in place, whatever the width of the characters.
   * @param {Diagnostic} diagnostic
   */
  #underline(diagnostic) {
    const [before, marked] = this.#cut(diagnostic);
    const mark = element("u", diagnostic.severity, marked || " ");
    mark.dataset.place = `${diagnostic.line}:${diagnostic.column}`;
    return element("span", "underline", before, mark);
  }
}
