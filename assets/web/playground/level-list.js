// The list of levels in the toolbar.

/** @import { OpenLevel } from "./open-level.js" */

import { byId, element } from "../dom.js";
import * as drafts from "./drafts.js";

/** @typedef {"draft" | "example"} Group */

const select = byId("levels", HTMLSelectElement);

/** @param {(group: Group, name: string) => void} listener */
export function onLevelChosen(listener) {
  select.addEventListener("change", () => {
    const [group, name] = JSON.parse(select.value);
    listener(group, name);
  });
}

/**
 * @param {string[]} examples
 * @param {OpenLevel} open
 */
export function listLevels(examples, open) {
  select.replaceChildren(
    optionGroup("draft", "Your levels", drafts.names()),
    optionGroup("example", "Start from", examples),
  );
  select.value = JSON.stringify([open.isDraft ? "draft" : "example", open.name]);
  if (select.selectedIndex < 0) {
    select.prepend(Object.assign(new Option(open.name, "", true, true), { disabled: true }));
  }
}

/** @param {Group} group @param {string} label @param {string[]} names */
function optionGroup(group, label, names) {
  const options = names.map((name) => new Option(name, JSON.stringify([group, name])));
  return Object.assign(element("optgroup", "", ...options), { label, hidden: !names.length });
}
