// The level playground: level text beside the running game.
//
// An example or a shared level becomes a draft when it is first edited, under a name of its own,
// so that opening one never costs the author anything.

/** @import { Bridge } from "../game/bridge.js" */
/** @import { Group } from "./level-list.js" */

import { byId, element } from "../dom.js";
import { onLevelEdited } from "../game/editor.js";
import * as autopilot from "./autopilot.js";
import * as drafts from "./drafts.js";
import { Editor } from "./editor.js";
import { showFindings } from "./findings.js";
import { listLevels, onLevelChosen } from "./level-list.js";
import { fromFragment, holdsLevel, leaveLink, share } from "./links.js";
import * as notices from "./notices.js";
import { OpenLevel } from "./open-level.js";

/** The pause in typing after which the level is checked and played. */
const SETTLE_MILLISECONDS = 150;

/** @param {string} id */
const button = (id) => byId(id, HTMLButtonElement);

export class Playground {
  #bridge;
  #module;
  #editor = new Editor(() => this.#edited());
  #examples;
  /** One past the limit, which is enough to refuse a file however large it is. */
  #mostBytes;
  #level;
  /** The text as it last was in a file or an example, where losing it here costs nothing. */
  #textKeptElsewhere = "";
  #timer = 0;

  /** @param {Bridge} bridge @param {WebAssembly.Module} module */
  constructor(bridge, module) {
    this.#bridge = bridge;
    this.#module = module;
    const { examples, max_file_bytes } = bridge.ask("catalogue", {});
    this.#examples = examples;
    this.#mostBytes = max_file_bytes + 1;
    this.#level = this.#latestLevel();
  }

  async start() {
    document.title = "Level playground · Splatank";
    document.body.classList.add("playground");
    for (const id of ["toolbar", "workbench", "invitation"]) byId(id, HTMLElement).hidden = false;
    this.#listen();
    this.#open(this.#level);
    if (holdsLevel(location.hash)) await this.#openLink();
    else this.#editor.focus();
  }

  #listen() {
    const picker = byId("file", HTMLInputElement);
    picker.addEventListener("change", async () => {
      await this.#openFile(picker.files?.[0]);
      picker.value = "";
    });
    onLevelEdited((text) => {
      this.#editor.replace(text);
      this.#edited();
    });
    onLevelChosen((group, name) => this.#choose(group, name));
    button("open").addEventListener("click", () => picker.click());
    button("save").addEventListener("click", () => this.#download());
    button("delete").addEventListener("click", () => this.#delete());
    button("solve").addEventListener("click", () => autopilot.start(this.#module, this.#level));
    button("share").addEventListener("click", () => share(this.#level.text));
    addEventListener("drop", (event) => this.#openFile(event.dataTransfer?.files[0]));
    addEventListener("hashchange", () => holdsLevel(location.hash) && this.#openLink());
    addEventListener("beforeunload", (event) => this.#wouldLoseText() && event.preventDefault());
    addEventListener("storage", (event) => this.#followOtherTabs(event));
    // A page that Back brings out of the browser's cache has missed every event.
    addEventListener("pageshow", () => this.#followOtherTabs());
  }

  #latestLevel() {
    const name = drafts.latest();
    const [starter] = this.#examples;
    return (name && OpenLevel.fromDraft(name)) || new OpenLevel(starter.name, starter.text);
  }

  /** @param {OpenLevel} level */
  #open(level) {
    this.#level = level;
    this.#textKeptElsewhere = level.isDraft ? "" : level.text;
    if (level.isDraft) drafts.noteOpen(level.name);
    notices.hideOtherTab();
    this.#forgetResults();
    this.#editor.open(level.text);
    this.#bridge.ask("edit", { fresh: true }, new TextEncoder().encode(level.text));
    this.#check();
    this.#showLevel();
  }

  /** @param {Group} group @param {string} name */
  #choose(group, name) {
    const example = group === "example" && this.#examples.find((example) => example.name === name);
    const level = example ? new OpenLevel(name, example.text) : OpenLevel.fromDraft(name);
    if (!level || !this.#mayLeaveLevel()) return this.#showLevel();
    leaveLink();
    this.#open(level);
  }

  async #openLink() {
    const bytes = await fromFragment(location.hash, this.#mostBytes).catch(() => null);
    if (!bytes) {
      const sentence = "This link is damaged or was cut short, so its level cannot be opened.";
      return notices.show(sentence, { isError: true });
    }
    if (this.#openBytes("shared.level", bytes, "The link's level")) byId("glcanvas", HTMLElement).focus();
    else leaveLink();
  }

  /** @param {File | undefined} file */
  async #openFile(file) {
    if (!file) return;
    const content = await file.slice(0, this.#mostBytes).arrayBuffer().catch(() => null);
    if (!content) return notices.show(`${file.name} cannot be read as a file.`, { isError: true });
    if (!this.#openBytes(file.name, new Uint8Array(content), file.name)) return;
    leaveLink();
    this.#store(this.#level.text);
  }

  /**
   * Tells whether the level was opened. `source` names it in a refusal.
   * @param {string} name
   * @param {Uint8Array} bytes
   * @param {string} source
   */
  #openBytes(name, bytes, source) {
    const decoded = this.#bridge.ask("decode", {}, bytes);
    if ("problem" in decoded) {
      notices.show(`${source} was not opened. ${decoded.problem}`, { isError: true });
      return false;
    }
    if (!this.#mayLeaveLevel()) return false;
    this.#open(new OpenLevel(name, decoded.text));
    return true;
  }

  /** Has one more try at storing the text first, since there may be room by now. */
  #wouldLoseText() {
    if (this.#level.isUnstored) this.#store(this.#level.text);
    return this.#level.isUnstored && this.#level.text !== this.#textKeptElsewhere;
  }

  #mayLeaveLevel() {
    const question = `Your changes to ${this.#level.name} are not stored. Discard them? To keep them, cancel and use Save.`;
    return !this.#wouldLoseText() || confirm(question);
  }

  #edited() {
    this.#store(this.#editor.text);
    this.#checkSoon();
  }

  /** @param {string} text */
  #store(text) {
    const level = this.#level;
    const before = { name: level.name, isDraft: level.isDraft };
    if (level.store(text) === "conflict") {
      notices.showOtherTab(`Another tab has changed ${before.name}. Both are kept: this text is now ${level.name}.`);
    }
    notices.showUnstored(level.isUnstored);
    if (level.name === before.name && level.isDraft === before.isDraft) return;
    drafts.noteOpen(level.name);
    leaveLink();
    this.#showLevel();
  }

  /** @param {StorageEvent} [event] */
  #followOtherTabs(event) {
    const level = this.#level;
    const change = level.follow(event);
    if (change.kind === "followed") {
      this.#editor.replace(level.text);
      this.#checkSoon();
    } else if (change.kind === "deleted") {
      notices.showOtherTab(`Another tab has deleted ${level.name}. If you edit this text, it is stored again.`);
    } else if (change.kind === "crossed") {
      notices.showOtherTab(`Another tab changed ${level.name} at the same moment. Both are kept: its text is now ${change.copy}.`);
    }
    // The other tab may have made room.
    if (level.isUnstored) this.#store(level.text);
    this.#showLevel();
  }

  #showLevel() {
    listLevels(this.#examples.map(({ name }) => name), this.#level);
    button("delete").disabled = !this.#level.isDraft;
    notices.showUnstored(this.#level.isUnstored);
  }

  /** Drops what was said, or is about to be, of the text as it was. */
  #forgetResults() {
    clearTimeout(this.#timer);
    autopilot.stop();
    notices.hide();
  }

  #checkSoon() {
    this.#bridge.ask("edit", { fresh: false }, new TextEncoder().encode(this.#level.text));
    this.#forgetResults();
    this.#timer = setTimeout(() => this.#check(), SETTLE_MILLISECONDS);
  }

  /** Checks the level and hands it to the game. */
  #check() {
    const bytes = new TextEncoder().encode(this.#level.text);
    const report = this.#bridge.ask("load", { name: this.#level.name }, bytes);
    this.#editor.mark(report.diagnostics);
    showFindings(report, (diagnostic) => this.#editor.jumpTo(diagnostic));
    button("solve").disabled = report.errors > 0;
  }

  #download() {
    const { name, text } = this.#level;
    const href = URL.createObjectURL(new Blob([text]));
    Object.assign(element("a", ""), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    this.#textKeptElsewhere = text;
  }

  #delete() {
    if (!confirm(`Delete ${this.#level.name} from this browser?`)) return;
    drafts.remove(this.#level.name);
    this.#open(this.#latestLevel());
  }
}
