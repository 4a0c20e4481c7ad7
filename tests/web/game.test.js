import assert from "node:assert/strict";
import { test } from "node:test";

import { write } from "./author.js";
import { fighting, frames, started, until, useBrowser, versionFolder, visit, watchPaint } from "./harness.js";
import { TITLE, choose, down, playFirstLevel, press, saved } from "./player.js";

useBrowser();

test("the first level is played with keys and mouse, with paint and sound", () => {
  function prepare() {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      globalThis.heard ||= this.buffer?.getChannelData(0).some((sample) => Math.abs(sample) > 0.01) ?? false;
      start.call(this);
    };
    globalThis.reachedBrowser = [];
    for (const type of ["contextmenu", "keydown"]) {
      addEventListener(type, (event) => event.defaultPrevented || reachedBrowser.push(type));
    }
  }
  return visit({ prepare }, async (page) => {
    await playFirstLevel(page);
    const painted = await watchPaint(page);
    await page.mouse.move(500, 300);
    await page.mouse.down({ button: "right" });
    await page.keyboard.down("ArrowRight");
    await painted();
    await page.mouse.down();
    await page.waitForFunction(() => globalThis.heard);
    assert.deepEqual(await page.evaluate(() => reachedBrowser), []);

    await page.locator("#glcanvas").blur();
    await fighting(page, false);
  });
});

test("a level from the playground is won, and the game finds that again after a reload", () =>
  visit({}, async (page) => {
    await started(page);
    await frames(page, 2);
    await press(page, ...down(TITLE.playground));
    // This loads the page anew, so there is no next frame to wait for.
    await page.keyboard.press("Enter");
    await write(page, "level { goal reach map {\n#####\n#P.X#\n#####\n} }");
    await page.locator("#back").click();
    await page.waitForURL((url) => !url.hash);

    await choose(page, TITLE.customLevels);
    await frames(page, 3);
    await page.keyboard.press("Enter");
    await fighting(page);
    await page.keyboard.down("KeyD");
    const won = /levels\.custom-[0-9a-f]{16}\]\s+won = true/;
    await until("the win is saved", async () => won.test(await saved(page, "progress")));
    await page.keyboard.up("KeyD");

    // Meeting the first enemy makes the game save what it has loaded.
    await page.reload();
    assert.doesNotMatch(await saved(page, "progress"), /grunt/);
    await playFirstLevel(page);
    await until("the game saves again", async () => /grunt/.test(await saved(page, "progress")));
    assert.match(await saved(page, "progress"), won);
  }));

test("a gamepad starts a level and paints, even with storage blocked", () => {
  const [SOUTH, EAST, LEFT_TRIGGER] = [0, 1, 6];
  function prepare() {
    const buttons = Array.from({ length: 17 }, () => ({ value: 0 }));
    globalThis.pad = { index: 1, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
    Object.assign(navigator, { getGamepads: () => [null, pad] });
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  }
  return visit({ prepare }, async (page) => {
    /** @param {number} button */
    const hold = (button) => page.evaluate((button) => (pad.buttons[button].value = 1), button);
    await started(page);
    await hold(SOUTH);
    await frames(page, 5);
    // It skips the intro.
    await hold(EAST);
    await fighting(page);
    const painted = await watchPaint(page);
    await hold(LEFT_TRIGGER);
    await page.evaluate(() => (pad.axes = [0, 0, 1, 0]));
    await painted();

    await page.evaluate(() => (location.hash = "#playground"));
    await write(page, "level { tank{grunt 0} }");
    await page.getByText("storage is blocked or full").waitFor();
  });
});

test("the canvas fills the window with the screen's own pixels, and follows its size", () =>
  visit({ viewport: { width: 401, height: 300 }, deviceScaleFactor: 1.5 }, async (page) => {
    const size = () =>
      page.locator("#glcanvas").evaluate((/** @type {HTMLCanvasElement} */ { width, height }) => `${width} x ${height}`);
    await started(page);
    assert.equal(await size(), "602 x 450");
    await page.setViewportSize({ width: 300, height: 400 });
    await until("the canvas is resized", async () => (await size()) === "450 x 600");
  }));

test("the limiter leaves a quiet tone alone and holds a loud one under full scale", () =>
  visit({}, async (page) => {
    /** @param {number} gain */
    const peak = (gain) =>
      page.evaluate(async ({ gain, folder }) => {
        /** @type {typeof import("../../assets/web/game/audio.js")} */
        const { limiter } = await import(new URL(`${folder}game/audio.js`, location.href).href);
        const context = new OfflineAudioContext(1, 48_000, 48_000);
        const tone = new OscillatorNode(context);
        tone.connect(new GainNode(context, { gain })).connect(limiter(context));
        tone.start();
        const samples = (await context.startRendering()).getChannelData(0);
        return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
      }, { gain, folder: versionFolder() });
    const [quiet, loud] = [await peak(0.5), await peak(8)];
    assert(Math.abs(quiet - 0.5) < 0.01, `the quiet tone peaks at ${quiet}`);
    assert(loud > 0.7 && loud < 0.96, `the loud tone peaks at ${loud}`);
  }));

test("without WebGL the page says so, and the playground still checks levels", () =>
  visit({ prepare: () => (HTMLCanvasElement.prototype.getContext = () => null) }, async (page) => {
    await page.getByText("Splatank needs WebGL").waitFor();
    await page.evaluate(() => (location.hash = "#playground"));
    await page.getByText("No errors").waitFor();
    await page.getByText("Splatank needs WebGL").waitFor();
  }));
