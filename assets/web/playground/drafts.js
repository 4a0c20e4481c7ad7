// The author's levels, kept in the browser by file name. The game lists them as custom levels.

import * as storage from "../game/storage.js";

const FOLDER = "levels/";
const LAST_OPEN = "playground-draft";

/** Blocked storage reads as empty. */
function attempt(call, otherwise) {
  try {
    return call();
  } catch {
    return otherwise;
  }
}

export function names() {
  const stored = attempt(storage.list, []).filter((name) => name.startsWith(FOLDER));
  return stored.map((name) => name.slice(FOLDER.length));
}

/** The draft's text, or null. */
export const read = (name) => attempt(() => storage.read(FOLDER + name), null);
export const remove = (name) => attempt(() => storage.remove(FOLDER + name));

/** Tells whether the draft could be stored. */
export function write(name, text) {
  return attempt(() => {
    storage.write(FOLDER + name, text);
    return true;
  }, false);
}

export const lastOpen = () => attempt(() => storage.read(LAST_OPEN), null);
export const noteOpen = (name) => attempt(() => storage.write(LAST_OPEN, name));

/** `name`, with a number added if need be, under which `text` would replace no other draft. */
export function freeName(name, text) {
  const stem = name.replace(/\.[^.]*$/, "");
  for (let number = 1; ; number++) {
    const candidate = number === 1 ? `${stem}.level` : `${stem}-${number}.level`;
    if ([null, text].includes(read(candidate))) return candidate;
  }
}
