// What a player does in the game's menus, and what the game then stores.

/** @import { Page } from "playwright-core" */

import { fighting, frames, started } from "./harness.js";

/** How far down the title's menu each is. */
export const TITLE = { play: 0, endless: 2, turfWar: 3, customLevels: 4, playground: 5, settings: 7 };

/** @param {Page} page @param {"progress" | "settings"} name */
export const saved = (page, name) =>
  page.evaluate((name) => localStorage.getItem(`splatank/${name}.toml`) ?? "", name);

/**
 * Presses each key in a frame of its own. An idle menu rests for up to 120 ms between frames.
 * @param {Page} page
 * @param {string[]} keys
 */
export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await page.waitForTimeout(130);
    await frames(page, 2);
  }
}

/** @param {number} times */
export const down = (times) => Array.from({ length: times }, () => "ArrowDown");

/** @param {Page} page @param {number} item */
export async function choose(page, item) {
  await started(page);
  await frames(page, 2);
  // In a low window the menu has two columns of four.
  const isOnTheRight = item >= 4 && (page.viewportSize()?.height ?? Infinity) < 400;
  await press(page, ...(isOnTheRight ? ["ArrowRight", ...down(item - 4)] : down(item)), "Enter");
}

/**
 * Starts it from the title, and skips its intro.
 * @param {Page} page
 */
export async function playFirstLevel(page) {
  await choose(page, TITLE.play);
  await press(page, "Escape");
  await fighting(page);
}
