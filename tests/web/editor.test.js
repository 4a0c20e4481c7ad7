// The visual editor in the browser, worked by the mouse.

/** @import { Page } from "playwright-core" */

import assert from "node:assert/strict";
import { test } from "node:test";

import { share, until, useBrowser, visit } from "./harness.js";
import { TITLE, choose } from "./player.js";

useBrowser();

/** @typedef {[number, number]} Point */
/** @type {Record<string, Point>} */
const AT = {
  newLevel: [1020, 174],
  lineTool: [606, 89],
  spawnPoint: [120, 271],
  key: [163, 271],
  door: [207, 271],
  wavesTab: [142, 87],
  firstWave: [142, 198],
  secondWave: [142, 242],
  levelTab: [233, 87],
  nameField: [170, 127],
};

/** The middle of a tile of the blank level. @type {(x: number, y: number) => Point} */
const tile = (x, y) => [463 + 29 * x, 170 + 29 * y];

/** @param {Page} page @param {Point[]} points */
async function click(page, ...points) {
  for (const point of points) await page.mouse.click(...point);
}

/** @param {Page} page @param {string} words */
const draftWith = (page, words) =>
  until(`the draft has ${words}`, async () => {
    const text = await page.evaluate(() => localStorage.getItem("splatank/levels/my-level.level"));
    return text?.includes(words) && text;
  });

test("a mission is drawn and named in the game, and kept as a draft", () =>
  visit({ viewport: { width: 1280, height: 720 } }, async (page) => {
    /** @type {(what: string, colour: number[], least: number) => Promise<boolean>} */
    const shows = (what, colour, least) =>
      until(what, async () => (await share(page, (...pixel) => pixel.every((it, at) => it === colour[at]))) > least);
    await choose(page, TITLE.customLevels);
    await shows("the custom levels show", [0x19, 0xc8, 0xe6], 0.07);
    await click(page, AT.newLevel);
    await shows("the editor shows", [0x2a, 0x18, 0x68], 0.06);

    await click(page, AT.lineTool);
    await page.mouse.move(...tile(11, 1));
    await page.mouse.down();
    await page.mouse.move(...tile(11, 13));
    await page.mouse.up();
    await click(page, AT.door, tile(11, 7), AT.key, tile(5, 7), AT.spawnPoint, tile(8, 2));
    await click(page, AT.wavesTab, AT.firstWave, AT.secondWave, AT.levelTab, AT.nameField);
    await page.keyboard.type("The Vault!");
    await page.keyboard.press("Enter");
    const text = await draftWith(page, 'name  "The Vault!"');
    assert.match(text, /\n {2}legend \{\n {4}D = door gate\n {4}K = key gate\n {2}\}\n/);
    assert(text.includes("#..........#..........#\n    #..P.K.....D.......X..#"), text);
    assert(text.endsWith("  }\n\n  wave { tank{grunt 0} }\n  wave { tank{grunt 0} }\n}\n"), text);

    await page.keyboard.press("Control+z");
    assert.match(await draftWith(page, 'name  "My Level"'), /K = key gate/);
  }));
