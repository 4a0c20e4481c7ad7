// Going to where a name comes from, and renaming it.

/** @import { Language } from "./language.js" */

import * as notices from "../notices.js";
import { EditorView, keymap } from "./codemirror.js";

/** @param {Language} language */
export function names(language) {
  /** @param {EditorView} view @param {number} at */
  function goToDefinition(view, at) {
    const places = language.ask("definitions", view.state.doc, { at });
    // From one key of a switch, on to the next.
    const place = places.find(({ from }) => from > at) ?? places.at(0);
    if (place) view.dispatch({ selection: { anchor: place.to, head: place.from }, scrollIntoView: true });
    view.focus();
    return Boolean(place);
  }

  /** @param {EditorView} view */
  function rename(view) {
    const { doc, selection } = view.state;
    const at = selection.main.from;
    const old = language.ask("renamable", doc, { at });
    if ("problem" in old) return refuse(old.problem);
    const word = doc.sliceString(old.from, old.to);
    const name = prompt(`Rename ${word} to`, word);
    if (name === null) return true;
    const changes = language.ask("rename", doc, { at, name });
    if ("problem" in changes) return refuse(changes.problem);
    view.dispatch({ changes });
    return true;
  }

  return [
    keymap.of([
      { key: "F2", run: rename },
      { key: "F12", run: (view) => goToDefinition(view, view.state.selection.main.head) },
    ]),
    EditorView.domEventHandlers({
      mousedown({ ctrlKey, metaKey, clientX: x, clientY: y }, view) {
        const at = ctrlKey || metaKey ? view.posAtCoords({ x, y }) : null;
        if (at === null) return false;
        // That is the nearest gap between two characters, and a tile is only one wide.
        const isPastIt = (view.coordsAtPos(at)?.left ?? x) > x;
        return goToDefinition(view, isPastIt ? Math.max(at - 1, 0) : at);
      },
    }),
  ];
}

/** @param {string} sentence */
function refuse(sentence) {
  notices.show(sentence, { isError: true });
  return true;
}
