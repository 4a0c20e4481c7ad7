// Levels, zips and folders that are dropped on the game.

/** @import { Page } from "playwright-core" */

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { PNG } from "pngjs";

import { ROOT, fighting, frames, share, started, until, useBrowser, visit } from "./harness.js";
import { TITLE, choose, press, saved } from "./player.js";

useBrowser();

const SMALL = { viewport: { width: 800, height: 480 } };
const CORRIDOR = "level { goal reach map {\n#####\n#P.X#\n#####\n} }";
/** Two corridors in a wrapping folder, with a magenta cover and a Mac's litter. */
const ZIP = path.join(ROOT, "tests/fixtures/packs/corridors.zip");

const scratch = mkdtempSync(path.join(tmpdir(), "splatank-"));
after(() => rmSync(scratch, { recursive: true }));

/** @param {string} name @param {string | Buffer} contents */
function file(name, contents) {
  const place = path.join(scratch, name);
  mkdirSync(path.dirname(place), { recursive: true });
  writeFileSync(place, contents);
  return place;
}

/**
 * Drags a real file or folder onto the page, as a file manager does.
 * @param {Page} page
 * @param {string} dropped
 */
async function drop(page, dropped) {
  await started(page);
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [dropped], dragOperationsMask: 1 };
  for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
    await browser.send("Input.dispatchDragEvent", { type, x: 400, y: 20, data });
  }
}

/** @param {Page} page @param {string} folder */
const stored = (page, folder) =>
  page.evaluate(
    (folder) => Object.keys(localStorage).filter((key) => key.startsWith(`splatank/${folder}/`)).sort(),
    folder,
  );

/** @param {Page} page */
const coverShare = (page) => share(page, (red, green, blue) => red > 250 && green < 5 && blue > 250);
/** @param {Page} page */
const showsCover = (page) => until("the cover shows", async () => (await coverShare(page)) > 0.01);

/**
 * A notice has a gold rim, and nothing else on a list is gold for so long a stretch.
 * @param {Page} page
 */
const showsNotice = (page) =>
  until("a notice shows", async () => {
    const { data } = PNG.sync.read(await page.screenshot());
    let stretch = 0;
    for (let at = 0; at < data.length && stretch < 300; at += 4) {
      stretch = data[at] > 200 && data[at + 1] > 150 && data[at + 2] < 110 ? stretch + 1 : 0;
    }
    return stretch === 300;
  });

/** @param {Page} page @param {number} wins How many there should then be. */
async function win(page, wins) {
  await fighting(page);
  await page.keyboard.down("KeyD");
  await fighting(page, false);
  await page.keyboard.up("KeyD");
  assert.equal((await saved(page, "progress")).match(/^won = true/gm)?.length, wins);
  // The results ignore keys at first.
  await page.waitForTimeout(500);
  await frames(page, 5);
}

test("a dropped zip opens, leads on after a win, and is still there after a reload", () =>
  visit(SMALL, async (page) => {
    await drop(page, ZIP);
    await showsCover(page);
    await press(page, "Enter");
    await win(page, 1);
    await press(page, "Enter");
    await win(page, 2);
    assert.match(await saved(page, "progress"), /^\[packs\.\w+\.levels\.second\]$/m);

    await drop(page, ZIP);
    await showsCover(page);
    assert.deepEqual(await stored(page, "packs"), ["splatank/packs/corridors.zip"]);

    await page.reload();
    await choose(page, TITLE.customLevels);
    await showsCover(page);
    await press(page, "Delete");
    assert.equal((await stored(page, "packs")).length, 1, "one press removes nothing");
    await press(page, "Delete");
    assert.deepEqual(await stored(page, "packs"), []);
  }));

test("a dropped folder is kept as a zip, and replaces no other pack of its name", () =>
  visit(SMALL, async (page) => {
    await drop(page, ZIP);
    await showsCover(page);
    file("corridors/10.level", "level { broken");
    await drop(page, path.dirname(path.dirname(file("corridors/1/a.level", CORRIDOR))));
    await until("it is stored", async () => (await stored(page, "packs")).length === 2);
    await until("its list shows", async () => (await coverShare(page)) === 0);
    await press(page, "Enter");
    await win(page, 1);
  }));

test("a zip that does not fit in the storage is played all the same, with a notice", () =>
  visit(SMALL, async (page) => {
    // A zip may have anything before it.
    await drop(page, file("large.zip", Buffer.concat([randomBytes(8 << 20), readFileSync(ZIP)])));
    await showsCover(page);
    await showsNotice(page);
    assert.deepEqual(await stored(page, "packs"), []);
    await press(page, "Enter");
    await win(page, 1);
  }));

test("a dropped level starts at once and becomes a draft, and any other file is not kept", () =>
  visit({ ...SMALL, stored: { "levels/mine.level": "level {}" } }, async (page) => {
    await choose(page, TITLE.customLevels);
    await drop(page, file("photo.png", Buffer.from("\x89PNG\0\0", "latin1")));
    await showsNotice(page);
    await drop(page, file("mine.level.txt", CORRIDOR));
    await win(page, 1);
    assert.deepEqual(await stored(page, "levels"), ["splatank/levels/mine-2.level", "splatank/levels/mine.level"]);
  }));
