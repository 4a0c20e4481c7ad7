// What the game stores when its tab is hidden or closed, or is one of two.

/** @import { Page } from "playwright-core" */

import assert from "node:assert/strict";
import { test } from "node:test";

import { fighting, frames, until, useBrowser, visit } from "./harness.js";
import { TITLE, choose, down, press, saved } from "./player.js";

useBrowser();

const SMALL = { viewport: { width: 640, height: 360 } };
/** An earlier run, so that the test can choose to play its arenas again. */
const EARLIER = { score: 1, seed: "3" };
const ENDLESS = {
  ...SMALL,
  stored: {
    "settings.toml": 'version = 1\ndifficulty = "easy"\n',
    "progress.toml": `version = 1
[[runs.best]]
score = ${EARLIER.score}
rounds = 0
seed = "${EARLIER.seed}"
[garage]
coins = 0
`,
  },
};

/**
 * The scores that a save holds for the earlier run's seed, without that run's own.
 * @param {string} progress
 */
function newScores(progress) {
  const entries = progress.matchAll(new RegExp(`best]]\nscore = (\\d+)\nrounds = \\d+\nseed = "${EARLIER.seed}"`, "g"));
  const scores = Array.from(entries, (match) => Number(match[1]));
  return scores.filter((score) => score !== EARLIER.score);
}

/** @param {Page} page */
async function startRun(page) {
  await choose(page, TITLE.endless);
  await press(page, "ArrowDown", "Enter");
  await fighting(page);
}

let bearing = 0;

/**
 * Sprays a little paint, which scores, in a new direction each time.
 * @param {Page} page
 */
async function spray(page) {
  const { width, height } = SMALL.viewport;
  bearing += 1.3;
  await page.mouse.move(width / 2 + 120 * Math.cos(bearing), height / 2 + 120 * Math.sin(bearing));
  await page.mouse.down({ button: "right" });
  await page.waitForTimeout(150);
  await frames(page, 2);
  await page.mouse.up({ button: "right" });
  await frames(page, 5);
}

/**
 * Hides the tab, gives what was stored before any later frame, and plays on. Headless Chromium
 * never hides a tab, so the test sends the event.
 * @param {Page} page
 */
async function hideAndReturn(page) {
  const progress = await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    return localStorage.getItem("splatank/progress.toml") ?? "";
  });
  await fighting(page, false);
  await page.evaluate(() => {
    Reflect.deleteProperty(document, "hidden");
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await press(page, "Escape");
  await fighting(page);
  return progress;
}

test("hiding the tab in an endless round keeps its score, and playing on counts the run once", () =>
  visit(ENDLESS, async (page) => {
    /** @type {number[]} */
    let scores = [];
    /** @param {number} least */
    const playPast = (least) =>
      until(`the score passes ${least}`, async () => {
        await spray(page);
        assert.deepEqual(newScores(await saved(page, "progress")), scores, "nothing is stored in play");
        scores = newScores(await hideAndReturn(page));
        return scores.some((score) => score > least);
      });
    await startRun(page);
    await playPast(0);
    await playPast(scores[0]);
    assert.equal(scores.length, 1);
  }));

test("closing the tab in an endless round keeps its score", () =>
  visit(ENDLESS, async (page, openTab) => {
    const other = await openTab("#playground");
    await startRun(page);
    // The test learns of a score from what the game tries to store, and lets none of that through.
    await page.evaluate(() => {
      const { setItem } = Storage.prototype;
      globalThis.refusedWrites = [];
      Storage.prototype.setItem = function (key, text) {
        if (!refusedWrites) return setItem.call(this, key, text);
        refusedWrites.push(text);
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await until("there is a score", async () => {
      await spray(page);
      await hideAndReturn(page);
      return newScores(await page.evaluate(() => refusedWrites?.join("\n") ?? "")).at(-1);
    });
    await page.evaluate(() => (refusedWrites = undefined));
    await frames(page, 3);
    assert.deepEqual(newScores(await saved(page, "progress")), []);

    await page.close({ runBeforeUnload: true });
    await until("the score is stored", async () => newScores(await saved(other, "progress")).length > 0);
    const [kept, ...others] = newScores(await saved(other, "progress"));
    assert(kept > 0 && others.length === 0, `${[kept, ...others]}`);
  }));

test("changing the volume in an older tab keeps the other tab's bindings", () =>
  visit(SMALL, async (older, openTab) => {
    const [EFFECTS_VOLUME, KEYS_AND_BUTTONS] = [2, 10];
    const rebound = /^up = \["t"/m;
    await choose(older, TITLE.settings);

    const newer = await openTab();
    await choose(newer, TITLE.settings);
    await press(newer, ...down(KEYS_AND_BUTTONS), "Enter", "Enter", "KeyT");
    await until("the binding is saved", async () => rebound.test(await saved(older, "settings")));

    const volume = async () => (await saved(older, "settings")).match(/^effects_volume = .*/m)?.[0];
    const before = await volume();
    await older.bringToFront();
    await press(older, ...down(EFFECTS_VOLUME), "ArrowLeft");
    await until("the volume is saved", async () => (await volume()) !== before);
    assert.match(await saved(older, "settings"), rebound);
  }));

test("wins in two tabs are both kept", () => {
  const corridor = (/** @type {string} */ name) => `level { name "${name}" goal reach map {\n#####\n#P.X#\n#####\n} }`;
  const stored = { "levels/a.level": corridor("A"), "levels/b.level": corridor("B") };
  return visit({ ...SMALL, stored }, async (first, openTab) => {
    const wins = async () => (await saved(first, "progress")).match(/^won = true/gm)?.length;
    // Both have read the save before either wins.
    const tabs = [first, await openTab()];
    for (const tab of tabs) await choose(tab, TITLE.customLevels);
    for (const [index, tab] of tabs.entries()) {
      await tab.bringToFront();
      await press(tab, ...down(index), "Enter");
      await fighting(tab);
      await tab.keyboard.down("KeyD");
      await fighting(tab, false);
      await tab.keyboard.up("KeyD");
    }
    await until("both wins are saved", async () => (await wins()) === 2);
  });
});

test("a save that was cut short comes back, and settings with a bad line keep the rest", () => {
  const whole = "version = 1\n[garage]\ncoins = 17\n";
  const stored = {
    "progress.toml": whole.slice(0, -2),
    "progress.backup.toml": whole,
    "settings.toml": "# Mine\nshake = 0,3\nDifficulty = 'Hard'\n",
  };
  return visit({ ...SMALL, stored }, async (page) => {
    await choose(page, TITLE.settings);
    assert.match(await saved(page, "progress"), /coins = 17\n/);
    await press(page, ...down(2), "ArrowLeft");
    await until("the volume is saved", async () => /effects_volume/.test(await saved(page, "settings")));
    assert.match(await saved(page, "settings"), /# Mine\n# shake = 0,3\ndifficulty = "hard"\n/);
  });
});
