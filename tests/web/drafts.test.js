// An author's text is never lost or damaged in one tab.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  PLAYGROUND, STARTER, asked, chooseLevel, drafts, drop, fillStorage, follow, levelNamed, link, openName, save, says,
  shows, text, write,
} from "./author.js";
import { started, useBrowser, visit } from "./harness.js";

useBrowser();

const MINE = levelNamed("Mine");
const LONGER = levelNamed("Mine, and longer");
const OVERSIZED = MINE.padEnd((1 << 20) + 1, "\n");

test("a file or link that is not text, or is too large, is not opened, and the cause is named", () =>
  visit(PLAYGROUND, async (page) => {
    await started(page);
    await write(page, MINE);
    /** @type {[string, Buffer, RegExp][]} */
    const files = [
      ["cafe.level", Buffer.from(levelNamed("Café"), "latin1"), /line 1, column 18.*not UTF-8.*0xE9/],
      ["huge.level", Buffer.from(OVERSIZED), /larger than the limit of 1 MiB/],
      ["picture.png", Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1"), /binary/],
      ["cut.level", Buffer.from(`\ufeff${MINE}`, "utf16le").subarray(0, -1), /UTF-16/],
    ];
    for (const [name, buffer, cause] of files) {
      await page.locator("#file").setInputFiles({ name, buffer, mimeType: "text/plain" });
      await says(page, "#sentence", `${name} was not opened`);
      assert.match(await page.locator("#sentence").innerText(), cause);
      await follow(page, link(buffer));
      await says(page, "#sentence", "link's level was not opened");
      assert.match(await page.locator("#sentence").innerText(), cause);
    }
    assert.deepEqual(await save(page), { name: "my-level.level", text: MINE });
    assert.deepEqual(await drafts(page), { "my-level.level": MINE });
  }));

test("a file with an error is there after a reload", () =>
  visit(PLAYGROUND, async (page) => {
    const broken = "level { tank{grnt 0} }";
    await started(page);
    await drop(page, { "castle v1.2": Buffer.from(broken) });
    await says(page, "#summary", "1 error");
    await page.reload();
    await shows(page, broken);
    assert.equal(await openName(page), "castle v1.2.level");
  }));

test("a draft that was edited past the size limit opens whole, so that it can be mended", () =>
  visit(PLAYGROUND, async (page) => {
    const oversized = `${MINE}\n${`// ${"x".repeat(900)}\n`.repeat(1200)}`;
    await started(page);
    await page.evaluate((text) => localStorage.setItem("splatank/levels/big.level", text), oversized);
    await page.reload();
    await chooseLevel(page, "big.level");
    await says(page, "#diagnostics", "larger than the limit");
    assert((await text(page)) === oversized);
  }));

test("with storage full, every way of leaving an edited level asks first", () =>
  visit(PLAYGROUND, async (page) => {
    await started(page);
    await write(page, MINE);
    await fillStorage(page);
    await page.locator("#text").click();
    await write(page, LONGER);
    await says(page, "#unstored", "not stored");

    const ways = [
      () => chooseLevel(page, "01-first-coat.level", "example"),
      () => drop(page, { "other.level": Buffer.from(STARTER) }),
      () => follow(page, link(STARTER)),
      () => page.locator("#back").click({ noWaitAfter: true }),
      () => page.evaluate(() => void setTimeout(() => location.reload())),
      () => page.close({ runBeforeUnload: true }),
    ];
    for (const leave of ways) {
      await asked(page, "dismiss", leave);
      assert.deepEqual([await openName(page), await text(page)], ["my-level.level", LONGER]);
    }
    assert.equal(new URL(page.url()).hash, PLAYGROUND.fragment);

    const question = await asked(page, "accept", ways[0]);
    assert.match(question.message(), /my-level.level are not stored/);
    await says(page, "#text", "First Coat");
    assert(await page.locator("#unstored").isHidden());
    assert.deepEqual(await drafts(page), { "my-level.level": MINE });
  }));

test("with storage full, a level that was saved as a file is left with no question", () =>
  visit(PLAYGROUND, async (page) => {
    await started(page);
    await fillStorage(page);
    await write(page, MINE);
    assert.equal((await save(page)).text, MINE);
    // A question that no test waits for is dismissed, and the level would stay.
    await chooseLevel(page, "01-first-coat.level", "example");
    await says(page, "#text", "First Coat");
  }));

test("text that found no room is stored once another tab makes some", () =>
  visit(PLAYGROUND, async (page, openTab) => {
    const other = await openTab(PLAYGROUND.fragment);
    await started(page);
    await fillStorage(page, other);
    await write(page, MINE);
    await says(page, "#unstored", "not stored");
    await other.evaluate(() => localStorage.removeItem("filler"));
    await page.locator("#unstored").waitFor({ state: "hidden" });
    assert.deepEqual(await drafts(page), { "my-level.level": MINE });
  }));
