// The list of levels in the toolbar, which shows each by its title.

/** @import { Example } from "../game/questions.js" */
/** @import { Language } from "./text/language.js" */

import { byId, element } from "../dom.js";
import * as drafts from "./drafts.js";
import { OpenLevel } from "./open-level.js";

/** @typedef {[group: "draft" | "example", name: string]} Place */

const LONGEST_LABEL = 80;
const select = byId("levels", HTMLSelectElement);

export class LevelList {
  #language;
  #examples;
  /**
   * By the text of each level in the list, so that none is parsed twice.
   * @type {Map<string, string>}
   */
  #titles = new Map();

  /**
   * @param {Language} language
   * @param {Example[]} examples
   * @param {(place: Place) => void} onChoose
   */
  constructor(language, examples, onChoose) {
    this.#language = language;
    this.#examples = examples;
    select.addEventListener("change", () => onChoose(JSON.parse(select.value)));
  }

  /** @param {Place} place */
  find([group, name]) {
    if (group === "draft") return OpenLevel.fromDraft(name);
    const example = this.#examples.find((example) => example.name === name);
    return example && new OpenLevel(name, example.text);
  }

  /** The level that this entry of the browser's history showed, or else the latest draft. */
  latest() {
    const name = drafts.latest();
    const [starter] = this.#examples;
    const shown = Array.isArray(history.state) && this.find(/** @type {Place} */ (history.state));
    return shown || (name && OpenLevel.fromDraft(name)) || new OpenLevel(starter.name, starter.text);
  }

  /** @param {Example} level */
  titleOf({ name, text }) {
    const title = this.#titles.get(text) ?? this.#language.ask("title", text, {}) ?? "";
    this.#titles.set(text, title);
    return title.trim() || name.replace(/\.level$/i, "");
  }

  /**
   * Lists the levels, and notes the open one for a reload and for Back.
   * @param {OpenLevel} open
   */
  show(open) {
    const stored = drafts.names().map((name) => ({ name, text: drafts.read(name) ?? "" }));
    select.replaceChildren(
      this.#group("draft", "Your levels", stored),
      this.#group("example", "Start from", this.#examples),
    );
    /** @type {Place} */
    const place = [open.isDraft ? "draft" : "example", open.name];
    select.value = JSON.stringify(place);
    if (select.selectedIndex < 0) {
      const option = new Option(this.titleOf(open), JSON.stringify(place), true, true);
      select.prepend(Object.assign(option, { disabled: true }));
    }
    select.title = open.name;
    if (String(history.state) !== String(place)) history.replaceState(place, "");

    const listed = new Set([...stored, ...this.#examples].map(({ text }) => text));
    for (const text of this.#titles.keys()) if (!listed.has(text)) this.#titles.delete(text);
  }

  /** @param {Place[0]} group @param {string} label @param {Example[]} levels */
  #group(group, label, levels) {
    const titles = levels.map((level) => this.titleOf(level).slice(0, LONGEST_LABEL));
    const options = levels.map(({ name }, index) => {
      const title = titles[index];
      const isShared = titles.indexOf(title) !== titles.lastIndexOf(title);
      return new Option(isShared ? `${title} (${name})` : title, JSON.stringify([group, name]));
    });
    if (group === "draft") options.sort((a, b) => a.text.localeCompare(b.text, undefined, { numeric: true }));
    return Object.assign(element("optgroup", "", ...options), { label, hidden: !levels.length });
  }
}
