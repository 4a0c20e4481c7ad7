// The page's side of src/platform/page/mod.rs: moves bytes into and out of the module.

/** @import { Questions } from "./questions.js" */

/**
 * What the module exports: our own entry points, and then miniquad's.
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} main
 * @property {(questionLength: number, parcelLength: number) => void} splatank_ask
 * @property {() => void} frame
 * @property {(width: number, height: number) => void} resize
 * @property {(focused: boolean) => void} focus
 * @property {(key: number, modifiers: number, repeat: boolean) => void} key_down
 * @property {(key: number, modifiers: number) => void} key_up
 * @property {(codePoint: number) => void} key_press
 * @property {(x: number, y: number, button: number) => void} mouse_down
 * @property {(x: number, y: number, button: number) => void} mouse_up
 * @property {(x: number, y: number) => void} mouse_move
 * @property {(x: number, y: number) => void} mouse_wheel
 * @property {(phase: number, finger: number, x: number, y: number) => void} touch
 */

/** @typedef {Record<string, (...values: number[]) => unknown>} Imports */

const encoder = new TextEncoder();
const decoder = new TextDecoder();
const NOTHING = new Uint8Array();

export class Bridge {
  /** @type {Exports | undefined} */
  #exports;
  #parcel = NOTHING;
  #answer = "";

  /**
   * An import that `imports` leaves out is an error only if the module calls it.
   * @param {WebAssembly.Module} module
   * @param {{ env?: Imports, page?: Imports }} imports
   */
  async instantiate(module, imports = {}) {
    /** @type {Record<string, Imports>} */
    const linked = { env: { ...imports.env }, page: { ...imports.page } };
    linked.page.copy_parcel = (address, length) => {
      this.#bytes(address, length).set(this.#parcel);
      this.#parcel = NOTHING;
    };
    linked.page.reply = (address, length) => (this.#answer = this.text(address, length));
    for (const { module: group, name } of WebAssembly.Module.imports(module)) {
      linked[group][name] ??= () => {
        throw new Error(`the page does not supply ${name}`);
      };
    }
    const { exports } = await WebAssembly.instantiate(module, linked);
    this.#exports = /** @type {Exports} */ (exports);
    this.#exports.main();
  }

  get exports() {
    if (!this.#exports) throw new Error("the module is not instantiated yet");
    return this.#exports;
  }

  /**
   * Asks one of the questions of src/web.rs, and gives its answer.
   * @template {keyof Questions} Question
   * @param {Question} question
   * @param {Questions[Question]["fields"]} fields
   * @param {Uint8Array} attachment
   * @returns {Questions[Question]["answer"]}
   */
  ask(question, fields, attachment = NOTHING) {
    const json = encoder.encode(JSON.stringify({ question, ...fields }));
    this.#parcel = new Uint8Array(json.length + attachment.length);
    this.#parcel.set(json);
    this.#parcel.set(attachment, json.length);
    this.exports.splatank_ask(json.length, this.#parcel.length);
    const answer = JSON.parse(this.#answer);
    if (answer?.refused) throw new Error(answer.refused);
    return answer;
  }

  /**
   * Leaves `content` for the module to collect, and gives its length.
   * @param {string | Uint8Array<ArrayBuffer>} content
   */
  offer(content) {
    this.#parcel = typeof content === "string" ? encoder.encode(content) : content;
    return this.#parcel.length;
  }

  /** @param {number} address @param {number} length */
  text(address, length) {
    return decoder.decode(this.#bytes(address, length));
  }

  /** @param {number} address @param {number} length */
  blob(address, length) {
    return new Blob([this.#bytes(address, length)]);
  }

  /**
   * A view that is good only until the module runs again, since its memory may move.
   * @param {number} address
   * @param {number} length
   */
  floats(address, length) {
    return new Float32Array(this.exports.memory.buffer, address >>> 0, length);
  }

  /** @param {number} address @param {number} length */
  #bytes(address, length) {
    return new Uint8Array(this.exports.memory.buffer, address >>> 0, length);
  }
}
