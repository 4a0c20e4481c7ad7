// The canvas beside the text, which shows the visual editor or the game, and the bar above it.

/** @import { Bridge } from "../game/bridge.js" */
/** @import { View } from "../game/questions.js" */

import { byId } from "../dom.js";
import { onLevelEdited, onViewShown } from "../game/editor.js";

const encoder = new TextEncoder();
const bar = byId("views", HTMLElement);
const tabs = { editor: byId("draw", HTMLButtonElement), game: byId("play", HTMLButtonElement) };

export class Stage {
  #bridge;

  /**
   * @param {Bridge} bridge
   * @param {(text: string) => void} onDrawn Gets the whole text after each visual edit.
   */
  constructor(bridge, onDrawn) {
    this.#bridge = bridge;
    onLevelEdited(onDrawn);
    onViewShown((view) => {
      bar.dataset.view = view;
      for (const [name, tab] of Object.entries(tabs)) tab.ariaPressed = String(name === view);
    });
    tabs.editor.addEventListener("click", () => this.enter("editor"));
    tabs.game.addEventListener("click", () => this.enter("game"));
  }

  /** @param {View} view */
  show(view) {
    this.#bridge.ask("show", { view });
  }

  /**
   * Shows it, and gives it the keyboard.
   * @param {View} view
   */
  enter(view) {
    this.show(view);
    byId("glcanvas", HTMLElement).focus();
  }

  /**
   * Hands the text to the visual editor. It is `fresh` if it is another level.
   * @param {string} text
   */
  edit(text, { fresh = false } = {}) {
    this.#bridge.ask("edit", { fresh }, encoder.encode(text));
  }

  /**
   * Checks the level, and hands it to the game.
   * @param {string} name
   * @param {string} text
   */
  load(name, text) {
    return this.#bridge.ask("load", { name }, encoder.encode(text));
  }
}
