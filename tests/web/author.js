// What an author does in the playground, and sees there.

/** @import { Page } from "playwright-core" */
/** @import { EditorView } from "../../assets/web/playground/text/codemirror.js" */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { deflateSync } from "node:zlib";

import { ROOT, until } from "./harness.js";

export const PLAYGROUND = { fragment: "#playground" };
export const STARTER = readFileSync(path.join(ROOT, "assets/levels/starter.level"), "utf8");

/** @param {string} name */
export const levelNamed = (name) => `level { name "${name}" tank{grunt 0} }`;

/** @param {string | Buffer} bytes */
export const link = (bytes) => `#level=${deflateSync(bytes).toString("base64url")}`;

/** @param {Page} page @param {string} fragment */
export const follow = (page, fragment) => page.evaluate((fragment) => (location.hash = fragment), fragment);

/**
 * Runs `action` in the page, on CodeMirror itself. The page holds only the lines that are in view.
 * @template Value, Result
 * @param {Page} page
 * @param {(view: EditorView, value: Value) => Result} action
 * @param {Value} value
 * @returns {Promise<Result>}
 */
export async function inEditor(page, action, value) {
  const view = await page.locator("#text").evaluateHandle(async (content) => {
    const script = /** @type {HTMLScriptElement} */ (document.querySelector("script[type=module]"));
    const { EditorView } = await import(new URL("playground/text/codemirror.js", script.src).href);
    return EditorView.findFromDOM(content);
  });
  return view.evaluate(/** @type {(view: any, value: any) => Result} */ (action), value);
}

/** @param {Page} page */
export const text = (page) => inEditor(page, (view) => view.state.doc.toString(), null);

/** @param {Page} page @param {string} expected */
export const shows = (page, expected) => until("the editor shows the text", async () => (await text(page)) === expected);

/** @param {Page} page @param {string} selector @param {string | RegExp} words */
export const says = (page, selector, words) => page.locator(selector, { hasText: words }).waitFor();

/**
 * Pastes over the whole text.
 * @param {Page} page
 * @param {string} text
 */
export async function write(page, text) {
  await page.locator("#text").press("ControlOrMeta+a");
  await page.locator("#text").evaluate((content, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    content.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

/** @param {Page} page @param {string} name Of its file. @param {"draft" | "example"} group */
export const chooseLevel = (page, name, group = "draft") =>
  page.locator("#levels").selectOption(JSON.stringify([group, name]));

/**
 * The name of the open level's file.
 * @param {Page} page
 */
export const openName = async (page) => JSON.parse(await page.locator("#levels").inputValue())[1];

/**
 * The text of every stored draft, by name.
 * @param {Page} page
 */
export const drafts = (page) =>
  page.evaluate(() => {
    const folder = "splatank/levels/";
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(folder));
    return Object.fromEntries(keys.map((key) => [key.slice(folder.length), localStorage.getItem(key)]));
  });

/** @param {Page} page */
export const selection = (page) =>
  inEditor(page, ({ state }) => state.sliceDoc(state.selection.main.from, state.selection.main.to), null);

/** @param {Page} page @param {string} words */
async function placeOf(page, words) {
  const start = (await text(page)).indexOf(words);
  assert(start >= 0, `the text has no ${words}`);
  return start;
}

/** @param {Page} page @param {string} words */
export async function select(page, words) {
  const anchor = await placeOf(page, words);
  await inEditor(page, (view, selection) => {
    view.focus();
    view.dispatch({ selection, scrollIntoView: true });
  }, { anchor, head: anchor + words.length });
}

/**
 * Moves the real pointer onto the first character of `words`.
 * @param {Page} page
 * @param {string} words
 */
export async function pointAt(page, words, steps = 2) {
  const box = await inEditor(page, (view, at) => view.coordsForChar(at), await placeOf(page, words));
  assert(box, `${words} is out of view`);
  await page.mouse.move(box.left + 2, (box.top + box.bottom) / 2, { steps });
}

/**
 * Types over `old` with real keys.
 * @param {Page} page
 * @param {string} old
 * @param {string} typed
 */
export async function retype(page, old, typed) {
  await select(page, old);
  await page.keyboard.type(typed);
}

/** @param {Page} page @param {Record<string, Buffer>} files */
export function drop(page, files) {
  return page.locator("#text").evaluate((target, files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, base64] of files) {
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
    }
    target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true, composed: true }));
  }, Object.entries(files).map(([name, bytes]) => [name, bytes.toString("base64")]));
}

/**
 * Presses Save, and gives the file.
 * @param {Page} page
 */
export async function save(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator("#save").click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

/**
 * Does something at which the page must ask a question, answers it, and gives the question.
 * @param {Page} page
 * @param {"accept" | "dismiss" | { typed: string }} answer
 * @param {() => Promise<unknown>} action
 */
export async function asked(page, answer, action) {
  const answered = page.waitForEvent("dialog").then(async (dialog) => {
    await (typeof answer === "string" ? dialog[answer]() : dialog.accept(answer.typed));
    return dialog;
  });
  const [dialog] = await Promise.all([answered, action()]);
  return dialog;
}

/** @param {Page} page */
export const deleteLevel = (page) => asked(page, "accept", () => page.locator("#delete").click());

/**
 * Uses up the browser's real quota, to the last character.
 * @param {Page} page
 * @param {Page} [otherTab] Waited for, since a write that is still on its way would undo its removal of the filler.
 */
export async function fillStorage(page, otherTab) {
  const length = await page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // A smaller piece may still fit.
      }
    }
    return filler.length;
  });
  if (!otherTab) return;
  const seen = () => otherTab.evaluate(() => localStorage.getItem("filler")?.length);
  await until("the other tab sees all of the filler", async () => (await seen()) === length);
}
