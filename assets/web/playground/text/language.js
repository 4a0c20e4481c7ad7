// The game's language service, which `splatank lsp` uses too.

/** @import { Bridge } from "../../game/bridge.js" */
/** @import { Queries } from "../../game/questions.js" */

const encoder = new TextEncoder();

export class Language {
  #bridge;

  /** @param {Bridge} bridge */
  constructor(bridge) {
    this.#bridge = bridge;
  }

  /**
   * @template {keyof Queries} About
   * @param {About} about
   * @param {{ toString(): string }} text A string, or CodeMirror's document.
   * @param {Queries[About]["fields"]} fields
   */
  ask(about, text, fields) {
    const answer = this.#bridge.ask("language", { query: { about, ...fields } }, encoder.encode(text.toString()));
    return /** @type {Queries[About]["answer"]} */ (answer);
  }
}
