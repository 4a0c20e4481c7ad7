// The page's side of src/platform/page/mod.rs: moves bytes into and out of the module.

const encoder = new TextEncoder();
const decoder = new TextDecoder();
const NOTHING = new Uint8Array();

export class Bridge {
  exports;
  #parcel = NOTHING;
  #answer;

  /** An import that `imports` leaves out is an error only if the module calls it. */
  async instantiate(module, imports = {}) {
    const linked = { env: { ...imports.env }, page: { ...imports.page } };
    linked.page.copy_parcel = (address, length) => {
      this.#bytes(address, length).set(this.#parcel);
      this.#parcel = NOTHING;
    };
    linked.page.reply = (address, length) => (this.#answer = JSON.parse(this.text(address, length)));
    for (const { module: group, name } of WebAssembly.Module.imports(module)) {
      linked[group][name] ??= () => {
        throw new Error(`the page does not supply ${name}`);
      };
    }
    this.exports = (await WebAssembly.instantiate(module, linked)).exports;
    this.exports.main();
  }

  /** Asks one of the questions of src/web.rs, and gives its answer. */
  ask(question, fields = {}, attachment = NOTHING) {
    const json = encoder.encode(JSON.stringify({ question, ...fields }));
    this.#parcel = new Uint8Array(json.length + attachment.length);
    this.#parcel.set(json);
    this.#parcel.set(attachment, json.length);
    this.exports.splatank_ask(json.length, this.#parcel.length);
    if (this.#answer?.refused) throw new Error(this.#answer.refused);
    return this.#answer;
  }

  /** Leaves `text` for the module to collect, and gives its length. */
  offer(text) {
    this.#parcel = encoder.encode(text);
    return this.#parcel.length;
  }

  text(address, length) {
    return decoder.decode(this.#bytes(address, length));
  }

  /** A view that is good only until the module runs again, since its memory may move. */
  floats(address, length) {
    return new Float32Array(this.exports.memory.buffer, address >>> 0, length);
  }

  #bytes(address, length) {
    return new Uint8Array(this.exports.memory.buffer, address >>> 0, length);
  }
}
