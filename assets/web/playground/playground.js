// The level playground: level text beside the running game.
//
// An example or a shared level becomes a draft when it is first edited, under a name of its own,
// so that opening one never costs the author anything.

import { byId, element } from "./dom.js";
import * as drafts from "./drafts.js";
import { Editor } from "./editor.js";
import { showFindings } from "./findings.js";
import { PLAYGROUND, fromFragment, holdsLevel, toFragment } from "./links.js";

/** The pause in typing after which the level is checked and played. */
const SETTLE_MILLISECONDS = 150;

const encode = (text) => new TextEncoder().encode(text);

export class Playground {
  #bridge;
  #module;
  #editor = new Editor(() => this.#edited());
  #examples;
  /** One past the limit, so that the checker sees a file that is too large and says so. */
  #mostBytes;
  #name;
  #isDraft = false;
  #timer;
  #autopilot;

  constructor(bridge, module) {
    this.#bridge = bridge;
    this.#module = module;
    const { examples, max_file_bytes } = bridge.ask("catalogue");
    this.#examples = examples;
    this.#mostBytes = max_file_bytes + 1;
  }

  async start() {
    document.title = "Level playground · Splatank";
    document.body.classList.add("playground");
    for (const id of ["toolbar", "workbench", "invitation"]) byId(id).hidden = false;
    this.#listen();
    if (holdsLevel(location.hash)) return this.#openLink();
    this.#openLatest();
    this.#editor.focus();
  }

  #listen() {
    const on = (id, type, listener) => byId(id).addEventListener(type, listener);
    on("levels", "change", ({ target }) => this.#choose(target.value));
    on("open", "click", () => byId("file").click());
    on("file", "change", async ({ target }) => {
      await this.#openFile(target.files[0]);
      target.value = "";
    });
    on("save", "click", () => this.#save());
    on("delete", "click", () => this.#delete());
    on("solve", "click", () => this.#solve());
    on("share", "click", () => this.#share());
    on("detail", "focus", ({ target }) => target.select());
    addEventListener("drop", (event) => this.#openFile(event.dataTransfer.files[0]));
    addEventListener("hashchange", () => holdsLevel(location.hash) && this.#openLink());
  }

  #open(name, bytes, { isDraft }) {
    this.#name = name;
    this.#isDraft = isDraft;
    this.#forgetResults();
    const report = this.#check(bytes);
    this.#editor.text = report.text;
    this.#listLevels();
    return report;
  }

  #openLatest() {
    const names = drafts.names();
    const latest = names.find((name) => name === drafts.lastOpen()) ?? names[0];
    if (latest) this.#openDraft(latest);
    else this.#openExample(this.#examples[0]);
  }

  #openDraft(name) {
    this.#open(name, encode(drafts.read(name) ?? ""), { isDraft: true });
    drafts.noteOpen(name);
  }

  #openExample({ name, text }) {
    this.#open(name, encode(text), { isDraft: false });
  }

  async #openLink() {
    const bytes = await fromFragment(location.hash, this.#mostBytes).catch(() => null);
    if (bytes) {
      this.#open("shared.level", bytes, { isDraft: false });
      return byId("glcanvas").focus();
    }
    if (!this.#name) this.#openLatest();
    this.#say("This link is damaged or was cut short, so its level cannot be opened.");
  }

  async #openFile(file) {
    if (!file) return;
    const content = await file.slice(0, this.#mostBytes).arrayBuffer().catch(() => null);
    if (!content) return this.#say(`${file.name} cannot be read as a file.`);
    this.#leaveLink();
    const { errors } = this.#open(file.name, new Uint8Array(content), { isDraft: false });
    if (errors === 0) this.#keep();
  }

  #choose(value) {
    const [group, name] = JSON.parse(value);
    this.#leaveLink();
    if (group === "draft") this.#openDraft(name);
    else this.#openExample(this.#examples.find((example) => example.name === name));
  }

  #listLevels() {
    const group = (kind, label, names) => {
      const options = names.map((name) => new Option(name, JSON.stringify([kind, name])));
      return Object.assign(element("optgroup", "", ...options), { label, hidden: !names.length });
    };
    const select = byId("levels");
    select.replaceChildren(
      group("draft", "Your levels", drafts.names()),
      group("example", "Start from", this.#examples.map(({ name }) => name)),
    );
    select.value = JSON.stringify([this.#isDraft ? "draft" : "example", this.#name]);
    if (select.selectedIndex < 0) {
      select.prepend(Object.assign(new Option(this.#name, "", true, true), { disabled: true }));
    }
    byId("delete").disabled = !this.#isDraft;
  }

  #edited() {
    this.#forgetResults();
    this.#keep();
    this.#timer = setTimeout(() => this.#check(encode(this.#editor.text)), SETTLE_MILLISECONDS);
  }

  /** Drops what was said, or is about to be, of the text as it was. */
  #forgetResults() {
    clearTimeout(this.#timer);
    this.#autopilot?.terminate();
    byId("notice").hidden = true;
  }

  #keep() {
    const { text } = this.#editor;
    const name = this.#isDraft ? this.#name : drafts.freeName(this.#name, text);
    if (!drafts.write(name, text)) {
      return this.#say("This browser's storage is blocked or full. Use Save to keep this level.");
    }
    if (this.#isDraft) return;
    this.#name = name;
    this.#isDraft = true;
    drafts.noteOpen(name);
    this.#leaveLink();
    this.#listLevels();
  }

  /** So that a reload brings back the author's work, not the level of the link. */
  #leaveLink() {
    if (holdsLevel(location.hash)) history.replaceState(null, "", PLAYGROUND);
  }

  /** Checks a level and hands it to the game. */
  #check(bytes) {
    const report = this.#bridge.ask("load", { name: this.#name }, bytes);
    this.#editor.mark(report.diagnostics);
    showFindings(report, (diagnostic) => this.#editor.jumpTo(diagnostic));
    byId("solve").disabled = report.errors > 0;
    return report;
  }

  #save() {
    const href = URL.createObjectURL(new Blob([this.#editor.text]));
    Object.assign(element("a", ""), { href, download: this.#name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  #delete() {
    if (!confirm(`Delete ${this.#name} from this browser?`)) return;
    drafts.remove(this.#name);
    this.#openLatest();
  }

  async #share() {
    const link = new URL(await toFragment(this.#editor.text), location).href;
    // There is no clipboard on a plain HTTP origin, and a browser may refuse it anywhere.
    const copied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
    this.#say(`${copied ? "Copied" : "Copy this link"}. The whole level is in the link itself.`, link);
    byId("detail").focus();
  }

  #solve() {
    this.#autopilot?.terminate();
    const worker = new Worker(new URL("autopilot.js", import.meta.url), { type: "module" });
    const finish = (...words) => {
      worker.terminate();
      this.#say(...words);
    };
    worker.onmessage = ({ data }) => finish(data.verdict, `seed ${data.seed}, hash ${data.hash}`);
    worker.onerror = () => finish("The autopilot could not play this level.");
    const bytes = encode(this.#editor.text);
    worker.postMessage({ module: this.#module, name: this.#name, bytes });
    this.#autopilot = worker;
    this.#say("The autopilot is playing…");
  }

  #say(sentence, detail = "") {
    byId("notice").hidden = false;
    byId("sentence").textContent = sentence;
    Object.assign(byId("detail"), { value: detail, hidden: !detail });
  }
}
