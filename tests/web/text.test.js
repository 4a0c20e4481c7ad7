// The help that the playground gives with a level's text, and the visual editor beside it.

/** @import { Page } from "playwright-core" */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import {
  PLAYGROUND, STARTER, asked, drafts, pointAt, retype, says, select, selection, shows, text, write,
} from "./author.js";
import { ROOT, started, until, useBrowser, visit } from "./harness.js";

useBrowser();

const MISSION = readFileSync(path.join(ROOT, "tests/fixtures/levels/names.level"), "utf8");
const ROOMY = { ...PLAYGROUND, viewport: { width: 1200, height: 720 } };

/** @param {(page: Page) => Promise<unknown>} steps */
const withMission = (steps) =>
  visit({ ...ROOMY, stored: { "levels/names.level": MISSION } }, async (page) => {
    await started(page);
    await steps(page);
  });

test("completion offers what fits, with its facts, and fills in a block", () =>
  withMission(async (page) => {
    await retype(page, "scout", "br");
    await says(page, ".cm-completionInfo", /kind brute : heavy.*health220/s);
    await page.getByRole("option", { name: "brute" }).click();
    await shows(page, MISSION.replace("scout", "brute"));

    await write(page, "level {\n  ");
    await page.keyboard.type("eve");
    await page.getByRole("option", { name: "every" }).click();
    assert.equal(await selection(page), "10");
    await page.keyboard.type("5");
    await page.keyboard.press("Tab");
    await page.keyboard.type("flood ");
    await says(page, ".cm-tooltip-autocomplete ul", /^ourstheirs$/);
    assert.equal(await text(page), "level {\n  every 5 { flood  }");
  }));

test("a level that is typed out in full is not changed by completion", () =>
  withMission(async (page) => {
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.type("level {\ntheme yard\ngoal clear\ntank{grunt 0}");
    assert.equal(await text(page), "level {\n  theme yard\n  goal clear\n  tank{grunt 0}\n}");
  }));

test("hover explains a kind and a tile, and the text is in colour", () =>
  withMission(async (page) => {
    await pointAt(page, "scout");
    await says(page, ".cm-tooltip-hover", /Flanks you.*speed3\.4/s);
    await pointAt(page, "Dvv");
    await says(page, ".cm-tooltip-hover", /D = door vault.*column10row3/s);
    const colour = (/** @type {string} */ selector) =>
      page.locator(selector).first().evaluate((piece) => getComputedStyle(piece).color);
    assert.equal(new Set(await Promise.all(["#text", "#text .keyword", "#text .wall"].map(colour))).size, 3);
  }));

test("a slip is fixed from the list, and by its key", () =>
  withMission(async (page) => {
    await retype(page, "harbour", "harbor");
    await page.locator("#diagnostics .fix", { hasText: 'Change to "harbour"' }).click();
    await shows(page, MISSION);
    await says(page, "#summary", "No errors");

    await retype(page, "60", "0");
    await says(page, ".cm-lintRange-error", /^0$/);
    await page.keyboard.press("ControlOrMeta+.");
    await shows(page, MISSION.replace("60", "1"));
  }));

test("a name is followed and renamed, and one undo takes the rename back", () =>
  withMission(async (page) => {
    await pointAt(page, "Dvv");
    await page.keyboard.down("ControlOrMeta");
    await page.mouse.down();
    await page.mouse.up();
    await page.keyboard.up("ControlOrMeta");
    await page.keyboard.press("Shift+End");
    assert.equal(await selection(page), " = door vault");

    await select(page, "brute");
    await asked(page, { typed: "grunt" }, () => page.keyboard.press("F2"));
    await says(page, "#sentence", 'already uses "grunt"');
    await asked(page, { typed: "ogre" }, () => page.keyboard.press("F2"));
    await shows(page, MISSION.replaceAll("brute", "ogre"));
    await page.keyboard.press("ControlOrMeta+z");
    await shows(page, MISSION);
  }));

test("text is moved by dragging it", () =>
  withMission(async (page) => {
    await write(page, "level { name \"A\" par 90 }");
    await select(page, "par 90 ");
    await pointAt(page, "90");
    await page.mouse.down();
    // The browser sees a drag only if it starts with small moves, as a hand's does.
    await pointAt(page, "name", 40);
    await page.mouse.up();
    await shows(page, "level { par 90 name \"A\" }");
  }));

test("the visual editor and the text follow each other", () =>
  visit(ROOMY, async (page) => {
    await started(page);
    await page.locator("#draw[aria-pressed=true]").waitFor();
    const row = "#..P......$$$$$.......X.#";
    await retype(page, "$$$$$", ".....");
    const typed = STARTER.replace("$$$$$", ".....");
    await shows(page, typed);

    await page.locator("#glcanvas").click();
    const drawn = await until("the stroke reaches the text", async () => (await text(page)) !== typed && text(page));
    assert.equal([...drawn].filter((character, at) => character !== typed[at]).length, 1);
    assert(!drawn.includes(row), "the stroke has brought back what was typed over");
    assert.deepEqual(await drafts(page), { "my-level.level": drawn });

    await select(page, "level {");
    await page.keyboard.press("ControlOrMeta+z");
    await shows(page, typed);
  }));
