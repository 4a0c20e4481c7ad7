// Playwright drives only its own build of Firefox, so this test uses Puppeteer.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";

import { address, findProgram, isOurPaint, shareOf, until, useServer } from "./harness.js";

useServer();

test("in Firefox the first level is driven and painted, and the game saves", async (t) => {
  const executablePath = findProgram("firefox-esr", "firefox");
  const extraPrefsFirefox = { "webgl.force-enabled": true };
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox, headless: false, timeout: 180_000 });
  t.after(() => browser.close());
  const page = await browser.newPage();
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  await page.setViewport({ width: 800, height: 450 });
  await page.goto(address());
  await until("the game starts", async () => {
    assert.equal(await page.$eval("#failure", (it) => it.textContent), "");
    return page.$eval("#cover", (cover) => cover.hasAttribute("hidden"));
  });

  // Enter chooses Play, and then turns the pages of the intro.
  await page.mouse.click(700, 100);
  await until("the battle begins", async () => {
    await page.keyboard.press("Enter");
    return page.$eval("canvas", (canvas) => canvas.style.cursor === "none");
  });
  const paint = async () => shareOf(Buffer.from(await page.screenshot()), isOurPaint);
  const before = await paint();
  await page.mouse.move(450, 300);
  await page.mouse.down({ button: "right" });
  await page.keyboard.down("KeyD");
  await until("paint shows", async () => (await paint()) > before + 0.015);
  await until("the game saves", () => page.evaluate(() => /grunt/.test(localStorage.getItem("splatank/progress.toml") ?? "")));
  assert.deepEqual(faults, []);
});
