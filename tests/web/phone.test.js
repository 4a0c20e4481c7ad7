// The game on an upright phone, by touch alone.

/** @import { Page } from "playwright-core" */
/** @import { Point } from "./fingers.js" */

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { PNG } from "pngjs";

import { Fingers, PHONE } from "./fingers.js";
import { fighting, frames, started, until, useBrowser, visit } from "./harness.js";
import { saved } from "./player.js";

useBrowser();

const AT = {
  play: { x: 180, y: 297 },
  settings: { x: 180, y: 602 },
  skip: { x: 60, y: 613 },
  stick: { x: 80, y: 480 },
  fire: { x: 226, y: 586 },
  paint: { x: 307, y: 538 },
  pause: { x: 328, y: 28 },
  resume: { x: 160, y: 236 },
  retry: { x: 180, y: 430 },
  musicVolume: { x: 150, y: 325 },
  export: { x: 100, y: 528 },
  import: { x: 260, y: 528 },
};
/** Where the first level's minimap is, and the tiles that it shows. */
const MINIMAP = { x: 17, y: 571, width: 122, height: 52 };
const MAP = { x: 35, y: 15 };
const [LEFT_THUMB, RIGHT_THUMB] = [1, 2];

/** @param {Page} page */
async function open(page) {
  await started(page);
  await frames(page, 8);
  await page.waitForTimeout(800);
  return Fingers.on(page);
}

/**
 * The tile of the green arrow on the minimap.
 * @param {Page} page
 * @returns {Promise<Point | undefined>}
 */
async function findTank(page) {
  const { data, width, height } = PNG.sync.read(await page.screenshot({ clip: MINIMAP }));
  const sum = { x: 0, y: 0, count: 0 };
  for (let at = 0; at < width * height; at++) {
    if (Math.hypot(data[4 * at] - 0x22, data[4 * at + 1] - 0xe0, data[4 * at + 2] - 0x60) > 30) continue;
    Object.assign(sum, { x: sum.x + (at % width) + 0.5, y: sum.y + Math.floor(at / width) + 0.5, count: sum.count + 1 });
  }
  return sum.count < 4 ? undefined : { x: (sum.x / sum.count / width) * MAP.x, y: (sum.y / sum.count / height) * MAP.y };
}

test("the first level is paused, resumed and won with two thumbs", (t) =>
  // The thumbs see only the minimap, a few times a second, so they play on easy.
  visit({ ...PHONE, stored: { "settings.toml": 'version = 1\ndifficulty = "easy"\n' } }, async (page) => {
    const fingers = await open(page);
    await fingers.tap(AT.play);
    await fingers.tap(AT.skip);
    await fighting(page);
    await fingers.tap(AT.pause);
    await fighting(page, false);
    await fingers.tap(AT.resume);
    await fighting(page);

    // It shoots through the wall, and then drives to and fro on the row of the exit.
    const [ROW, WALL, WEST, EAST] = [7.5, 18, 21, 31.5];
    const deadline = Date.now() + 600_000;
    let [way, tries, held] = [1, 1, ""];
    while (!/first-coat\]\s+won = true/.test(await saved(page, "progress"))) {
      assert(Date.now() < deadline, `it was not won in ${tries} tries`);
      const tank = await findTank(page);
      if (!tank) {
        await Promise.all([LEFT_THUMB, RIGHT_THUMB].map((thumb) => fingers.lift(thumb)));
        await fingers.tap(AT.retry);
        [tries, held] = [tries + Number(held !== ""), ""];
        continue;
      }
      way = tank.x < WEST ? 1 : tank.x > EAST ? -1 : way;
      const angle = Math.atan2(ROW - tank.y, 1.5 * way);
      if (held === "") await fingers.put(LEFT_THUMB, AT.stick);
      await fingers.put(LEFT_THUMB, { x: AT.stick.x + 40 * Math.cos(angle), y: AT.stick.y + 40 * Math.sin(angle) });

      const button = Date.now() % 3000 < 1000 ? "paint" : "fire";
      if (button !== held) {
        await fingers.lift(RIGHT_THUMB);
        await fingers.put(RIGHT_THUMB, AT[button]);
        if (tank.x < WALL && button === "fire") await fingers.put(RIGHT_THUMB, { x: AT.fire.x + 40, y: AT.fire.y });
        held = button;
      }
    }
    t.diagnostic(`won at try ${tries}`);
  }));

/** @param {Fingers} fingers */
async function scrollToTheEnd(fingers) {
  for (let swipe = 0; swipe < 2; swipe++) await fingers.swipe({ x: 60, y: 520 }, { x: 60, y: 100 });
}

test("a slider follows a finger, and an export from one browser is imported by another", async () => {
  const level = 'level { name "城" }';
  const progress = "version = 1\n[levels.first-coat]\nwon = true\n[garage]\ncoins = 17\n";
  let exported = Buffer.of();
  await visit({ ...PHONE, stored: { "progress.toml": progress, "levels/castle.level": level } }, async (page) => {
    const fingers = await open(page);
    await fingers.tap(AT.settings);
    await fingers.swipe(AT.musicVolume, { ...AT.musicVolume, x: 10 });
    await until("the volume is saved", async () => /music_volume = 0(\.0)?\n/.test(await saved(page, "settings")));
    await scrollToTheEnd(fingers);
    const [download] = await Promise.all([page.waitForEvent("download"), fingers.tap(AT.export)]);
    assert.match(download.suggestedFilename(), /^splatank-\d{4}-\d\d-\d\d\.zip$/);
    exported = await readFile(await download.path());
  });
  await visit(PHONE, async (page) => {
    const fingers = await open(page);
    await fingers.tap(AT.settings);
    await scrollToTheEnd(fingers);
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), fingers.tap(AT.import)]);
    await chooser.setFiles({ name: "renamed (1).zip", mimeType: "application/zip", buffer: exported });
    await until("the win is imported", async () => /first-coat\]\s+won = true[^]*coins = 17/.test(await saved(page, "progress")));
    assert.equal(await page.evaluate(() => localStorage.getItem("splatank/levels/castle.level")), level);
  });
});

test("the game keeps clear of a notch and a home bar", () =>
  visit({ ...PHONE, viewport: { width: 640, height: 360 } }, async (page) => {
    const { session } = await open(page);
    await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 44, bottom: 20 } });
    await frames(page, 2);
    assert.deepEqual(await page.locator("#glcanvas").boundingBox(), { x: 44, y: 0, width: 596, height: 340 });
  }));
