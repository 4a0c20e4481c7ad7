// What the game takes from the browser, and what it leaves to it: keys, buttons and fonts.

import assert from "node:assert/strict";
import { test } from "node:test";

import { fighting, frames, until, useBrowser, visit } from "./harness.js";
import { TITLE, choose, playFirstLevel, press } from "./player.js";

useBrowser();

const SMALL = { viewport: { width: 640, height: 360 } };

test("a side button and Shift+Tab stay in the game, and leaving full screen pauses it", () => {
  const settings = 'version = 1\n[bindings]\npause = ["mouse-back", "p"]\n';
  return visit({ ...SMALL, stored: { "settings.toml": settings } }, async (page) => {
    await playFirstLevel(page);
    const address = page.url();
    const session = await page.context().newCDPSession(page);
    for (const type of /** @type {const} */ (["mousePressed", "mouseReleased"])) {
      await session.send("Input.dispatchMouseEvent", { type, x: 500, y: 200, button: "back", clickCount: 1 });
    }
    await fighting(page, false);
    assert.equal(page.url(), address);

    await press(page, "Shift+Tab");
    assert.equal(await page.evaluate(() => document.activeElement?.id), "glcanvas");
    await press(page, "KeyP");
    await fighting(page);

    // The browser keeps the real F11, and grants full screen only just after a key.
    await page.evaluate(() => {
      const game = /** @type {import("../../assets/web/game/bridge.js").Exports} */ (Reflect.get(globalThis, "wasm_exports"));
      const F11 = 300;
      game.key_down(F11, 0, false);
      game.key_up(F11, 0);
    });
    await page.waitForFunction(() => document.fullscreenElement);
    await frames(page, 2);
    await fighting(page);
    await page.evaluate(() => document.exitFullscreen());
    await fighting(page, false);
  });
});

test("Chinese, Japanese and Korean letters come from the browser's fonts", () => {
  function prepare() {
    globalThis.lettersDrawn = {};
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (letter, x, y) {
      fillText.call(this, letter, x, y);
      lettersDrawn[letter] = this.getImageData(0, 0, this.canvas.width, this.canvas.height).data.join();
    };
  }
  const level = 'level { name "Ünï 漆ペ칠" tank{grunt 0} }';
  return visit({ ...SMALL, prepare, stored: { "levels/a.level": level } }, async (page) => {
    await choose(page, TITLE.customLevels);
    const drawn = await until("the name is drawn", async () => {
      const drawn = await page.evaluate(() => lettersDrawn);
      return "칠" in drawn && drawn;
    });
    assert.deepEqual(Object.keys(drawn), ["漆", "ペ", "칠"]);
    assert.equal(new Set(Object.values(drawn)).size, 3, "they are all alike: is a font for them installed?");
  });
});
