// The level that is open in this tab, and its draft in storage, which other tabs share.
//
// A tab writes over a draft only while the draft holds the text that this tab last saw there.
// Otherwise it writes under a free name, so that both texts are kept.

import * as drafts from "./drafts.js";

/**
 * What another tab's change meant for this level.
 * @typedef {{ kind: "none" | "followed" | "deleted" } | { kind: "crossed", copy: string }} Change
 */

export class OpenLevel {
  /**
   * What the draft held when this tab last read or wrote it, or null if there is no draft.
   * @type {string | null}
   */
  #stored = null;
  /** Whether it was this tab that wrote it. */
  #wroteLast = false;
  /**
   * Another tab's text that this one wrote over before it heard of it.
   * @type {OpenLevel | undefined}
   */
  #rescued;
  /** Whether the last try at storing the text failed. */
  isUnstored = false;

  /**
   * An example, a link or a file. It has no draft until it is stored.
   * @param {string} name
   * @param {string} text
   */
  constructor(name, text) {
    this.name = name;
    this.text = text;
  }

  /** @param {string} name */
  static fromDraft(name) {
    const stored = drafts.read(name);
    if (stored === null) return undefined;
    const level = new OpenLevel(name, stored);
    level.#stored = stored;
    return level;
  }

  get isDraft() {
    return this.#stored !== null;
  }

  /**
   * @param {string} text
   * @returns {"stored" | "conflict" | "failed"} After a conflict the level has a new name.
   */
  store(text) {
    this.text = text;
    const isOurs = this.isDraft && drafts.read(this.name) === this.#stored;
    const name = isOurs ? this.name : drafts.freeName(this.name, text);
    this.isUnstored = !drafts.write(name, text);
    if (this.isUnstored) return "failed";

    const isConflict = this.isDraft && name !== this.name;
    if (name !== this.name) this.#rescued = undefined;
    this.name = name;
    this.#stored = text;
    this.#wroteLast = true;
    return isConflict ? "conflict" : "stored";
  }

  /**
   * Moves the draft to `wanted`, or to a free name like it. Tells whether it could.
   * @param {string} wanted
   */
  rename(wanted) {
    const name = drafts.freeName(wanted, this.text);
    if (!drafts.write(name, this.text)) return false;
    if (name !== this.name && this.isDraft && drafts.read(this.name) === this.#stored) drafts.remove(this.name, name);
    this.name = name;
    this.#stored = this.text;
    this.#wroteLast = true;
    this.#rescued = undefined;
    this.isUnstored = false;
    return true;
  }

  /**
   * Takes in what other tabs have done to the draft. Text that is not stored is never replaced.
   * @param {StorageEvent} [event]
   * @returns {Change}
   */
  follow(event) {
    if (!this.isDraft || this.isUnstored) return { kind: "none" };
    if (drafts.read(this.name) === null) this.name = drafts.successorOf(this.name) ?? this.name;
    const stored = drafts.read(this.name);
    if (stored !== this.#stored) {
      this.#stored = stored;
      this.#wroteLast = false;
      this.#rescued = undefined;
      this.text = stored ?? this.text;
      return { kind: stored === null ? "deleted" : "followed" };
    }

    // A busy tab hears late of another's write, and may have written over it meanwhile.
    const theirs = event ? drafts.written(event, this.name) : null;
    if (!this.#wroteLast || theirs === null || theirs === stored) return { kind: "none" };
    this.#rescued ??= new OpenLevel(this.name, theirs);
    if (this.#rescued.store(theirs) !== "failed") return { kind: "crossed", copy: this.#rescued.name };

    // There is no room for both. Theirs goes back, since this tab can warn about its own.
    drafts.write(this.name, theirs);
    this.isUnstored = true;
    return { kind: "none" };
  }
}
