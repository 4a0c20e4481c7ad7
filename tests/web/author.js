// What an author does in the playground, and sees there.

/** @import { Page } from "playwright-core" */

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

/** @param {Page} page */
export const text = (page) => page.locator("#text").inputValue();

/** @param {Page} page @param {string} expected */
export const shows = (page, expected) => until("the editor shows the text", async () => (await text(page)) === expected);

/** @param {Page} page @param {string} selector @param {string | RegExp} words */
export const says = (page, selector, words) => page.locator(selector, { hasText: words }).waitFor();

/** @param {Page} page @param {string} text */
export const write = (page, text) => page.locator("#text").fill(text);

/** @param {Page} page @param {string} name */
export const chooseLevel = (page, name) => page.locator("#levels").selectOption({ label: name });

/** @param {Page} page */
export const openName = (page) => page.locator("#levels option:checked").textContent();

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
  page
    .locator("#text")
    .evaluate((/** @type {HTMLTextAreaElement} */ area) => area.value.slice(area.selectionStart, area.selectionEnd));

/** @param {Page} page @param {string} words */
export async function select(page, words) {
  const start = (await text(page)).indexOf(words);
  assert(start >= 0);
  const area = page.locator("#text");
  await area.focus();
  await area.evaluate(
    (/** @type {HTMLTextAreaElement} */ area, [start, end]) => area.setSelectionRange(start, end),
    [start, start + words.length],
  );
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

/** @param {Page} page @param {string} name @param {Buffer} bytes */
export function drop(page, name, bytes) {
  return page.evaluate(([name, base64]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, [name, bytes.toString("base64")]);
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
 * @param {"accept" | "dismiss"} answer
 * @param {() => Promise<unknown>} action
 */
export async function asked(page, answer, action) {
  const answered = page.waitForEvent("dialog").then(async (dialog) => {
    await dialog[answer]();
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
 */
export const fillStorage = (page) =>
  page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
