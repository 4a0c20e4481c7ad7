// The page's side of src/web/editor.rs: what the visual editor tells the playground.

/** @import { Bridge, Imports } from "./bridge.js" */
/** @import { View } from "./questions.js" */

/** @type {(text: string) => void} */
let editListener = () => {};
/** @type {(view: View) => void} */
let viewListener = () => {};

/**
 * The listener gets the whole new text after each visual edit.
 * @param {typeof editListener} listener
 */
export function onLevelEdited(listener) {
  editListener = listener;
}

/**
 * The listener hears what the canvas shows, at the start and whenever that changes.
 * @param {typeof viewListener} listener
 */
export function onViewShown(listener) {
  viewListener = listener;
}

/**
 * The listeners run after the frame, since the game must not be asked anything in the middle of one.
 * @param {Bridge} bridge
 * @returns {Imports}
 */
export function editorImports(bridge) {
  return {
    level_edited(address, length) {
      const text = bridge.text(address, length);
      queueMicrotask(() => editListener(text));
    },
    view_shown: (isEditor) => queueMicrotask(() => viewListener(isEditor ? "editor" : "game")),
  };
}
