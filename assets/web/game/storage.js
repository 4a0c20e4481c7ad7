// Splatank's part of localStorage. Every call throws if storage is blocked, and `write` if it is full.

/** @import { Bridge, Imports } from "./bridge.js" */

const PREFIX = "splatank/";

/** @param {string} name */
export const read = (name) => localStorage.getItem(PREFIX + name);
/** @param {string} name @param {string} text */
export const write = (name, text) => localStorage.setItem(PREFIX + name, text);
/** @param {string} name */
export const remove = (name) => localStorage.removeItem(PREFIX + name);

export function list() {
  const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return ours.map((key) => key.slice(PREFIX.length)).sort();
}

/**
 * The text that another tab wrote under `name`, if that is what the event reports.
 * @param {StorageEvent} event
 * @param {string} name
 */
export const written = (event, name) => (event.key === PREFIX + name ? event.newValue : null);

// What src/platform/page/storage.rs gets in place of a length.
const [MISSING, FULL, BLOCKED] = [-1, -2, -3];

/**
 * @param {Imports[string]} call
 * @returns {Imports[string]}
 */
function guarded(call) {
  return (...values) => {
    try {
      return call(...values) ?? 0;
    } catch (error) {
      return error instanceof DOMException && error.name === "QuotaExceededError" ? FULL : BLOCKED;
    }
  };
}

/**
 * @param {Bridge} bridge
 * @returns {Imports}
 */
export function storageImports(bridge) {
  return {
    storage_read: guarded((name, length) => {
      const text = read(bridge.text(name, length));
      return text === null ? MISSING : bridge.offer(text);
    }),
    storage_write: guarded((name, nameLength, text, length) =>
      write(bridge.text(name, nameLength), bridge.text(text, length)),
    ),
    storage_remove: guarded((name, length) => remove(bridge.text(name, length))),
    storage_list: guarded(() => bridge.offer(JSON.stringify(list()))),
  };
}
