// Keeping several levels in the playground: their names, the list, the browser's history and links.

/** @import { Page } from "playwright-core" */

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  PLAYGROUND, STARTER, asked, chooseLevel, drafts, drop, follow, levelNamed, link, openName, retype, save, says, shows,
  text,
} from "./author.js";
import { started, until, useBrowser, visit } from "./harness.js";

useBrowser();

const [MINE, THEIRS] = ["Mine", "Their Castle"].map(levelNamed);
const WITH_MINE = { ...PLAYGROUND, stored: { "levels/a.level": MINE } };

/** @param {Page} page @param {string[]} titles */
const lists = (page, titles) =>
  until(`the list is ${titles}`, async () => {
    const listed = await page.locator("optgroup[label='Your levels'] option").allTextContents();
    return listed.join("\n") === titles.join("\n");
  });

/** @param {Page} page @param {string} typed */
const rename = (page, typed) => asked(page, { typed }, () => page.locator("#rename").click());

test("the list shows titles, and a file's name only where it must", () => {
  const levels = { a: MINE, b: THEIRS, c: THEIRS + " ", "no title": "level { }" };
  const stored = Object.fromEntries(Object.entries(levels).map(([name, text]) => [`levels/${name}.level`, text]));
  return visit({ ...PLAYGROUND, stored }, async (page) => {
    await lists(page, ["Mine", "no title", "Their Castle (b.level)", "Their Castle (c.level)"]);
    await retype(page, "Mine", "Zoo");
    await lists(page, ["no title", "Their Castle (b.level)", "Their Castle (c.level)", "Zoo"]);
  });
});

test("a rename changes the title and the file, replaces no level, and takes another tab along", () =>
  visit({ ...PLAYGROUND, stored: { ...WITH_MINE.stored, "levels/b.level": THEIRS } }, async (page, openTab) => {
    const other = await openTab(PLAYGROUND.fragment);
    await Promise.all([shows(page, MINE), shows(other, MINE)]);
    await rename(page, "../castle v1.2");
    assert.deepEqual(await save(page), { name: "castle v1.2.level", text: levelNamed("../castle v1.2") });
    await until("the other tab follows", async () => (await openName(other)) === "castle v1.2.level");
    assert(await other.locator("#other-tab").isHidden());

    await rename(page, "b");
    await page.reload();
    await shows(page, levelNamed("b"));
    assert.deepEqual(await drafts(page), { "b.level": THEIRS, "b-2.level": levelNamed("b") });
  }));

test("a reload keeps an example open, whatever another tab has opened", () =>
  visit(WITH_MINE, async (page, openTab) => {
    await chooseLevel(page, "my-level.level", "example");
    await shows(page, STARTER);
    await retype(await openTab(PLAYGROUND.fragment), "Mine", "Newer");
    await page.reload();
    await shows(page, STARTER);
  }));

test("Back returns from a link, and Forward goes to its level with any edits", () =>
  visit(WITH_MINE, async (page) => {
    await shows(page, MINE);
    await follow(page, link(THEIRS));
    await shows(page, THEIRS);
    await page.goBack();
    await shows(page, MINE);

    await page.goForward();
    await shows(page, THEIRS);
    await retype(page, "grunt", "scout");
    await page.goBack();
    await shows(page, MINE);
    await page.goForward();
    await shows(page, THEIRS.replace("grunt", "scout"));
    assert.deepEqual(Object.keys(await drafts(page)).sort(), ["Their Castle.level", "a.level"]);
  }));

test("a link opens as mail and chat programs pass it on", () =>
  visit({ fragment: `${link(MINE).replace("=", "%3D")}).` }, async (page) => {
    await shows(page, MINE);
    for (const ending of [".", ")", "].", ",", "%3D", "%3d%3d", "==", "%29", "%20", ">", "%E2%80%9D"]) {
      await follow(page, link(levelNamed(ending)) + ending);
      await shows(page, levelNamed(ending));
    }
  }));

test("every dropped file is kept or accounted for", () =>
  visit(PLAYGROUND, async (page) => {
    await started(page);
    await drop(page, { "a.png": Buffer.alloc(9), "a.level": Buffer.from(MINE), "castle v1.2": Buffer.from(THEIRS) });
    await says(page, "#sentence", /Also added to your levels: castle v1\.2\.level\. a\.png was not opened/);
    assert.equal(await text(page), MINE);
    assert.deepEqual(await drafts(page), { "a.level": MINE, "castle v1.2.level": THEIRS });
    await chooseLevel(page, "castle v1.2.level");
    assert.equal((await save(page)).name, "castle v1.2.level");
  }));
