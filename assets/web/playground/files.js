// Levels that come in as files or links, and go out as files.

/** @import { Bridge } from "../game/bridge.js" */

import { download as downloadBlob } from "../dom.js";
import { fromFragment } from "./links.js";

/** @typedef {{ text: string } | { problem: string }} Reading */

const LONGEST_NAME = 80;

export class Importer {
  #bridge;
  /** One past the limit, which is enough to refuse a file however large it is. */
  #mostBytes;

  /** @param {Bridge} bridge @param {number} limit */
  constructor(bridge, limit) {
    this.#bridge = bridge;
    this.#mostBytes = limit + 1;
  }

  /**
   * @param {File} file
   * @returns {Promise<Reading>}
   */
  async file(file) {
    const content = await file.slice(0, this.#mostBytes).arrayBuffer().catch(() => null);
    if (!content) return { problem: `${file.name} cannot be read as a file.` };
    return this.#decode(new Uint8Array(content), file.name);
  }

  /**
   * @param {string} fragment
   * @returns {Promise<Reading>}
   */
  async link(fragment) {
    const bytes = await fromFragment(fragment, this.#mostBytes).catch(() => null);
    if (!bytes) return { problem: "This link is damaged or was cut short, so its level cannot be opened." };
    return this.#decode(bytes, "The link's level");
  }

  /** @param {Uint8Array} bytes @param {string} source */
  #decode(bytes, source) {
    const decoded = this.#bridge.ask("decode", {}, bytes);
    return "problem" in decoded ? { problem: `${source} was not opened. ${decoded.problem}` } : decoded;
  }
}

/**
 * A name that every system allows for a file, and that none takes for a path or hides.
 * @param {string} title
 */
export function fileNameFor(title) {
  const safe = title.replace(/[\\/:*?"<>|\p{C}\s]+/gu, " ").replace(/^[. ]+/, "");
  return `${[...safe].slice(0, LONGEST_NAME).join("").trim() || "level"}.level`;
}

/** @param {{ name: string, text: string }} level */
export const download = ({ name, text }) => downloadBlob(name, new Blob([text]));
