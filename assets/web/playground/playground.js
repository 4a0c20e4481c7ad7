// The level playground: a level's text, beside the visual editor and the running game.
//
// An example or a shared level becomes a draft when it is first edited, under a name of its own,
// so that opening one never costs the author anything.

/** @import { Bridge } from "../game/bridge.js" */
/** @import { Place } from "./level-list.js" */

import { byId } from "../dom.js";
import * as autopilot from "./autopilot.js";
import * as drafts from "./drafts.js";
import { Importer, download, fileNameFor } from "./files.js";
import { showFindings } from "./findings.js";
import { LevelList } from "./level-list.js";
import { holdsLevel, leaveLink, share, wantsPlayground } from "./links.js";
import * as notices from "./notices.js";
import { OpenLevel } from "./open-level.js";
import { Stage } from "./stage.js";
import { Editor } from "./text/editor.js";
import { Language } from "./text/language.js";

/** The pause in typing after which the level is checked and played. */
const SETTLE_MILLISECONDS = 150;

/** @param {string} id */
const button = (id) => byId(id, HTMLButtonElement);

export class Playground {
  #module;
  #language;
  #editor;
  #stage;
  #list;
  #importer;
  #level;
  /** The text as it last was in a file or an example, where losing it here costs nothing. */
  #textKeptElsewhere = "";
  #timer = 0;

  /** @param {Bridge} bridge @param {WebAssembly.Module} module */
  constructor(bridge, module) {
    const { examples, max_file_bytes } = bridge.ask("catalogue", {});
    this.#module = module;
    this.#language = new Language(bridge);
    this.#editor = new Editor(this.#language, () => this.#edited());
    this.#stage = new Stage(bridge, (text) => this.#editor.replace(text));
    this.#list = new LevelList(this.#language, examples, (place) => this.#choose(place));
    this.#importer = new Importer(bridge, max_file_bytes);
    this.#level = this.#list.latest();
  }

  async start() {
    document.title = "Level playground · Splatank";
    document.body.classList.add("playground");
    for (const id of ["toolbar", "workbench", "views"]) byId(id, HTMLElement).hidden = false;
    this.#listen();
    this.#open(this.#level);
    this.#stage.show("editor");
    if (holdsLevel(location.hash)) await this.#openLink();
    else this.#editor.focus();
  }

  #listen() {
    const picker = byId("file", HTMLInputElement);
    picker.addEventListener("change", async () => {
      await this.#openFiles([...(picker.files ?? [])]);
      picker.value = "";
    });
    button("open").addEventListener("click", () => picker.click());
    button("save").addEventListener("click", () => this.#save());
    button("rename").addEventListener("click", () => this.#rename());
    button("delete").addEventListener("click", () => this.#delete());
    button("solve").addEventListener("click", () => autopilot.start(this.#module, this.#level));
    button("share").addEventListener("click", () => share(this.#level.text));
    addEventListener("drop", (event) => this.#openFiles([...(event.dataTransfer?.files ?? [])]));
    addEventListener("popstate", () => this.#followAddress());
    addEventListener("beforeunload", (event) => this.#wouldLoseText() && event.preventDefault());
    addEventListener("storage", (event) => this.#followOtherTabs(event));
    // A page that Back brings out of the browser's cache has missed every event.
    addEventListener("pageshow", () => this.#followOtherTabs());
  }

  /** @param {OpenLevel} level */
  #open(level) {
    this.#level = level;
    this.#textKeptElsewhere = level.isDraft ? "" : level.text;
    if (level.isDraft) drafts.noteOpen(level.name);
    notices.hideOtherTab();
    this.#forgetResults();
    this.#editor.open(level.text);
    this.#stage.edit(this.#editor.text, { fresh: true });
    this.#check();
  }

  /** @param {Place} place */
  #choose(place) {
    const level = this.#list.find(place);
    if (!level || !this.#mayLeaveLevel()) return this.#showLevel();
    leaveLink();
    this.#open(level);
  }

  /** After a link is followed, and after Back and Forward. */
  async #followAddress() {
    if (holdsLevel(location.hash)) return this.#openLink();
    if (!wantsPlayground(location.hash)) return;
    const level = this.#list.latest();
    if (this.#mayLeaveLevel()) this.#open(level);
    else this.#showLevel();
  }

  async #openLink() {
    const fragment = location.hash;
    const reading = await this.#importer.link(fragment);
    if (fragment !== location.hash) return;
    if ("problem" in reading) return notices.show(reading.problem, { isError: true });
    if (!this.#mayLeaveLevel()) return leaveLink();
    const { text } = reading;
    this.#open(new OpenLevel(fileNameFor(this.#list.titleOf({ name: "shared", text })), text));
    this.#stage.enter("game");
  }

  /**
   * Each becomes a draft, and the first is shown.
   * @param {File[]} files
   */
  async #openFiles(files) {
    const levels = [];
    const problems = [];
    const added = [];
    for (const file of files) {
      const reading = await this.#importer.file(file);
      if ("problem" in reading) problems.push(reading.problem);
      else levels.push(new OpenLevel(file.name, reading.text));
    }
    const [first, ...others] = levels;
    if (first) {
      if (!this.#mayLeaveLevel()) return;
      leaveLink();
      this.#open(first);
      this.#store(first.text);
    }
    for (const level of others) {
      if (level.store(level.text) === "failed") problems.push(`${level.name} does not fit in this browser's storage.`);
      else added.push(level.name);
    }
    this.#showLevel();
    const sentences = added.length ? [`Also added to your levels: ${added.join(", ")}.`, ...problems] : problems;
    if (sentences.length) notices.show(sentences.join(" "), { isError: problems.length > 0 });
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
    this.#textChanged();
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
      this.#editor.follow(level.text);
      this.#textChanged();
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
    this.#list.show(this.#level);
    button("delete").disabled = !this.#level.isDraft;
    notices.showUnstored(this.#level.isUnstored);
  }

  /** Drops what was said, or is about to be, of the text as it was. */
  #forgetResults() {
    clearTimeout(this.#timer);
    autopilot.stop();
    notices.hide();
  }

  #textChanged() {
    this.#forgetResults();
    this.#stage.edit(this.#editor.text);
    this.#timer = setTimeout(() => this.#check(), SETTLE_MILLISECONDS);
  }

  #check() {
    const { text } = this.#editor;
    const report = this.#stage.load(this.#level.name, text);
    this.#editor.mark(report.diagnostics);
    showFindings(report, {
      onChoose: ({ span }) => this.#editor.select(span),
      onFix: ({ change }) => this.#editor.text === text && this.#editor.apply(change),
    });
    button("solve").disabled = report.errors > 0;
    this.#showLevel();
  }

  #save() {
    download(this.#level);
    this.#textKeptElsewhere = this.#level.text;
  }

  /** Changes the level's `name`, and the name of its file with it. */
  #rename() {
    const title = prompt("The level's new name", this.#list.titleOf(this.#level))?.trim();
    if (!title) return;
    const retitled = this.#language.ask("retitle", this.#editor.text, { title });
    if ("problem" in retitled) return notices.show(retitled.problem, { isError: true });
    this.#editor.replace(retitled.text);
    if (this.#level.rename(fileNameFor(title))) drafts.noteOpen(this.#level.name);
    else notices.show(`There is no room to store it anew, so its file is still ${this.#level.name}.`, { isError: true });
    leaveLink();
    this.#showLevel();
  }

  #delete() {
    if (!confirm(`Delete ${this.#level.name} from this browser?`)) return;
    drafts.remove(this.#level.name);
    this.#open(this.#list.latest());
  }
}
