// The author's levels, kept in the browser by file name. The game lists them as custom levels.

import * as storage from "../game/storage.js";

const FOLDER = "levels/";
const LAST_OPEN = "playground-draft";
const LAST_RENAME = "playground-rename";
const OPEN_IN_THIS_TAB = `splatank/${LAST_OPEN}`;

/**
 * Gives null if storage is blocked or full.
 * @template T
 * @param {() => T} call
 */
function attempt(call) {
  try {
    return call();
  } catch {
    return null;
  }
}

export function names() {
  const stored = (attempt(storage.list) ?? []).filter((name) => name.startsWith(FOLDER));
  return stored.map((name) => name.slice(FOLDER.length));
}

/** @param {string} name */
export const read = (name) => attempt(() => storage.read(FOLDER + name));

/**
 * `successor` is the draft's new name, if it has been renamed. Other tabs then follow it there.
 * @param {string} name
 * @param {string} [successor]
 */
export function remove(name, successor) {
  attempt(() => storage.remove(LAST_RENAME));
  if (successor) attempt(() => storage.write(LAST_RENAME, JSON.stringify([name, successor])));
  attempt(() => storage.remove(FOLDER + name));
}

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function successorOf(name) {
  const rename = attempt(() => JSON.parse(storage.read(LAST_RENAME) ?? "null"));
  return rename?.[0] === name ? String(rename[1]) : undefined;
}

/**
 * Tells whether the draft could be stored.
 * @param {string} name
 * @param {string} text
 */
export const write = (name, text) => attempt(() => storage.write(FOLDER + name, text)) !== null;

/** @param {StorageEvent} event @param {string} name */
export const written = (event, name) => storage.written(event, FOLDER + name);

/** The draft that this tab had open before a reload, or else the one opened last in any tab. */
export function latest() {
  const stored = names();
  const noted = [
    attempt(() => sessionStorage.getItem(OPEN_IN_THIS_TAB)),
    attempt(() => storage.read(LAST_OPEN)),
  ];
  return noted.find((name) => name !== null && stored.includes(name)) ?? stored.at(0);
}

/** @param {string} name */
export function noteOpen(name) {
  attempt(() => sessionStorage.setItem(OPEN_IN_THIS_TAB, name));
  attempt(() => storage.write(LAST_OPEN, name));
}

/**
 * `name`, with a number added if need be, under which `text` would replace no other draft.
 * @param {string} name
 * @param {string} text
 */
export function freeName(name, text) {
  const stem = name.replace(/(\.level|\.txt)+$/i, "");
  for (let number = 1; ; number++) {
    const candidate = number === 1 ? `${stem}.level` : `${stem}-${number}.level`;
    if ([null, text].includes(read(candidate))) return candidate;
  }
}
