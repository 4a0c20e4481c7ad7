// The playground in two tabs of one browser.

/** @import { Page } from "playwright-core" */

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  PLAYGROUND, chooseLevel, deleteLevel, drafts, fillStorage, inEditor, levelNamed, openName, retype, says, select,
  selection, shows, text, write,
} from "./author.js";
import { started, until, useBrowser, visit } from "./harness.js";

useBrowser();

const [OLD, FIRST, SECOND] = ["Old", "From the first tab", "From the second tab"].map(levelNamed);

/** Lets a test make a tab miss events, as one in the browser's back/forward cache does. */
function prepare() {
  addEventListener("storage", (event) => globalThis.missesStorageEvents && event.stopImmediatePropagation());
}

/**
 * Opens one draft in both.
 * @param {(first: Page, second: Page) => Promise<void>} steps
 */
const inTwoTabs = (steps) =>
  visit({ ...PLAYGROUND, prepare }, async (first, openTab) => {
    await started(first);
    await write(first, OLD);
    const second = await openTab(PLAYGROUND.fragment);
    await started(second);
    assert.equal(await text(second), OLD);
    await steps(first, second);
  });

/**
 * Waits until both tabs see exactly these drafts.
 * @param {Page[]} tabs
 * @param {Record<string, string>} expected
 */
async function bothStore(tabs, expected) {
  const count = Object.keys(expected).length;
  for (const tab of tabs) {
    await until(`${count} drafts are stored`, async () => Object.keys(await drafts(tab)).length === count);
    assert.deepEqual(await drafts(tab), expected);
  }
}

test("tabs follow each other, and each keeps its selection", () =>
  inTwoTabs(async (first, second) => {
    await select(second, "grunt");
    await retype(first, "Old", "Much newer");
    await shows(second, levelNamed("Much newer"));
    assert.equal(await selection(second), "grunt");

    await second.keyboard.type("scot");
    const both = levelNamed("Much newer").replace("grunt", "scot");
    await shows(first, both);
    await says(first, "#diagnostics", "scout");
    await bothStore([first, second], { "my-level.level": both });
  }));

test("a tab that missed the other's edit keeps both texts, and each tab reloads its own", () =>
  inTwoTabs(async (first, second) => {
    await second.evaluate(() => (globalThis.missesStorageEvents = true));
    await write(first, FIRST);
    await until("the edit arrives", async () => (await drafts(second))["my-level.level"] === FIRST);
    await retype(second, "Old", "From the second tab");
    await says(second, "#other-tab", "this text is now my-level-2.level");
    await bothStore([first, second], { "my-level.level": FIRST, "my-level-2.level": SECOND });

    await Promise.all([first.reload(), second.reload()]);
    await Promise.all([shows(first, FIRST), shows(second, SECOND)]);
  }));

test("edits in both tabs at the same moment are both kept", () =>
  inTwoTabs(async (first, second) => {
    // A blocking request keeps each tab from hearing of the other's edit until it has made its own.
    let waiting = 0;
    await first.context().route("**/barrier", async (route) => {
      waiting++;
      await until("both tabs wait", async () => waiting === 2);
      await route.fulfill();
    });
    /** @param {Page} tab @param {string} text */
    const editAtBarrier = (tab, text) =>
      inEditor(tab, (view, insert) => {
        const request = new XMLHttpRequest();
        request.open("GET", "barrier", false);
        request.send();
        view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
      }, text);
    await Promise.all([editAtBarrier(first, FIRST), editAtBarrier(second, SECOND)]);

    for (const tab of [first, second]) {
      await until("both are stored", async () => Object.keys(await drafts(tab)).length === 2);
      assert.deepEqual(Object.values(await drafts(tab)).sort(), [FIRST, SECOND]);
    }
    const notices = await Promise.all([first, second].map((tab) => tab.locator("#other-tab").textContent()));
    assert.match(notices.join(), /Both are kept/);
  }));

test("a level that is deleted and made anew is not overwritten by the tab that had the old one", () =>
  inTwoTabs(async (first, second) => {
    await deleteLevel(first);
    await says(second, "#other-tab", "has deleted my-level.level");
    await write(first, FIRST);
    await until("the list follows", () => second.locator("optgroup[label='Your levels'] option").count());
    assert.equal(await text(second), OLD);

    await retype(second, "Old", "From the second tab");
    await bothStore([first, second], { "my-level.level": FIRST, "my-level-2.level": SECOND });
    assert.deepEqual([await openName(first), await text(first)], ["my-level.level", FIRST]);
    await chooseLevel(first, "my-level-2.level");
    await shows(first, SECOND);
  }));

test("text that could not be stored is not replaced by the other tab's", () =>
  inTwoTabs(async (first, second) => {
    const shorter = levelNamed("O");
    await fillStorage(second, first);
    await write(second, SECOND);
    await says(second, "#unstored", "not stored");
    await write(first, shorter);
    await until("the edit arrives", async () => (await drafts(second))["my-level.level"] === shorter);
    assert.equal(await text(second), SECOND);

    await first.evaluate(() => localStorage.removeItem("filler"));
    await says(second, "#other-tab", "Both are kept");
    await bothStore([first, second], { "my-level.level": shorter, "my-level-2.level": SECOND });
  }));
