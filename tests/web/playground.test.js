import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";

import {
  PLAYGROUND, STARTER, chooseLevel, drop, follow, link, retype, save, says, selection, text, write,
} from "./author.js";
import { ROOT, desktop, fighting, isSand, share, started, until, useBrowser, visit, watchPaint } from "./harness.js";

useBrowser();

const MISTAKES = "tests/fixtures/levels/mistakes.level";

test("a level is broken and mended, the game follows, and the draft survives a reload", () =>
  visit(PLAYGROUND, async (page) => {
    assert.equal(await until("the text shows", () => text(page)), STARTER);
    await page.locator("#play").click();
    // The whole starter is in view, and its floor is over a third of the canvas.
    await until("the yard shows", async () => (await share(page, isSand)) > 0.3);

    await retype(page, "theme yard", "theme foundy");
    await says(page, "#diagnostics .finding", "foundry");
    await says(page, "#summary", "1 error");
    await page.locator("#diagnostics .finding").click();
    assert.equal(await selection(page), "foundy");

    await page.keyboard.type("foundry");
    await says(page, "#summary", "No errors");
    await until("the foundry shows", async () => (await share(page, isSand)) < 0.02);

    await page.reload();
    assert.equal(await until("the text shows", () => text(page)), STARTER.replace("theme yard", "theme foundry"));
  }));

test("typing and pasting go to the text, and the game plays once it is clicked", () =>
  visit(PLAYGROUND, async (page) => {
    await started(page);
    await page.locator("#play").click();
    await page.evaluate(() => {
      globalThis.keysHeard = 0;
      document.getElementById("glcanvas")?.addEventListener("keydown", () => keysHeard++);
    });
    await retype(page, "My Level", "wasd r;p");
    for (const key of ["Shift+ArrowLeft", "ControlOrMeta+c", "ArrowRight", "ControlOrMeta+v"]) {
      await page.keyboard.press(key);
    }
    assert.match(await text(page), /"wasd r;pp"/);
    assert.equal(await page.evaluate(() => keysHeard), 0);
    await fighting(page, false);

    await page.locator("#glcanvas").click({ position: { x: 450, y: 230 } });
    await fighting(page);
    const painted = await watchPaint(page);
    await page.mouse.down({ button: "right" });
    await page.keyboard.down("KeyD");
    await painted();
  }));

test("the diagnostics are those of `check`", () =>
  visit(PLAYGROUND, async (page) => {
    await started(page);
    await page.locator("#file").setInputFiles(path.join(ROOT, MISTAKES));
    await says(page, "#summary", "errors and");
    /** @type {import("../../assets/web/game/questions.js").Diagnostic[]} */
    const expected = desktop("check", MISTAKES).diagnostics;
    assert(expected.length > 3);
    assert.deepEqual(
      await page.locator("#diagnostics :is(.place, .message)").allTextContents(),
      expected.flatMap(({ line, column, severity, message }) => [`${line}:${column}`, `${severity}: ${message}`]),
    );
  }));

test("a UTF-16 file is dropped in and saved out, and replaces no draft", () =>
  visit(PLAYGROUND, async (page) => {
    await started(page);
    await retype(page, "My Level", "Mine");
    const level = 'level {\n  name "戦車 🎨"\n  tank{grunt 0}\n}\n';
    await drop(page, { "my-level.level": Buffer.from(`\ufeff${level.replaceAll("\n", "\r\n")}`, "utf16le") });
    await until("the file shows", async () => (await text(page)) === level);

    assert.deepEqual(await save(page), { name: "my-level-2.level", text: level });

    await chooseLevel(page, "my-level.level");
    assert.match(await text(page), /name +"Mine"/);
  }));

test("a shared link opens for another visitor, and its markup stays text", async () => {
  const markup = "<img src=x onerror=alert(1)>";
  const level = `// ${markup}\nlevel { name "🎨 ${markup}" tank{grunt 0} }`;
  let fragment = "";
  await visit(PLAYGROUND, async (page) => {
    await started(page);
    await write(page, level);
    await page.locator("#share").click();
    fragment = new URL(await until("there is a link", () => page.locator("#detail").inputValue())).hash;
  });
  await visit({ fragment }, async (page) => {
    await fighting(page);
    // The arena fills the canvas, so this is more floor than the starter would show.
    await until("the level is played", async () => (await share(page, isSand)) > 0.45);
    assert.equal(await text(page), level);

    await drop(page, { [`${markup}.level`]: Buffer.from(`level { theme "${markup}" }`) });
    await says(page, "#summary", /\d error/);
    await says(page, "#text", markup);
    await says(page, "#levels", markup);
    assert.equal(await page.locator("img:not([src$='/logo.svg'])").count(), 0);
  });
});

test("a link that is damaged or breaks a limit gets a sentence", () =>
  visit({ fragment: link(STARTER).slice(0, -9) }, async (page) => {
    await says(page, "#sentence", "This link is damaged");

    for (const damaged of ["#level=", "#level=%%%", link(STARTER).replace(/(.{99})..../, "$1AAAA")]) {
      await follow(page, link(Buffer.alloc(64 << 20, " ")));
      await says(page, "#sentence", "larger than the limit");
      await follow(page, damaged);
      await says(page, "#sentence", "This link is damaged");
    }
    await follow(page, link("level { 9000 * tank{grunt 0} | 9000 * tank{grunt 0} }"));
    await says(page, "#diagnostics", /10,?000/);
  }));

test("the invitation to drive covers nothing, and goes while there are errors", () =>
  visit(PLAYGROUND, async (page) => {
    await started(page);
    await page.locator("#play").click();
    await retype(page, "My Level", "Mine");
    const invitation = page.locator("#invitation");
    await invitation.waitFor();
    const [words, canvas] = await Promise.all([invitation.boundingBox(), page.locator("#glcanvas").boundingBox()]);
    assert(words && canvas && words.y + words.height <= canvas.y);
    await retype(page, "theme yard", "theme 7");
    await invitation.waitFor({ state: "hidden" });
  }));

test("a long run of the autopilot shows its progress, and can be stopped", () =>
  visit(PLAYGROUND, async (page) => {
    await started(page);
    await write(page, "level { player { health 10000 } 1000 * wave { 10 * tank{painter any} } }");
    await page.locator("#play").click();
    const [worker] = await Promise.all([page.waitForEvent("worker"), page.locator("#solve").click()]);
    await says(page, "#progress", /played \d+:\d\d, and destroyed [1-9]/);
    await Promise.all([worker.waitForEvent("close"), page.locator("#stop").click()]);
    await says(page, "#sentence", "stopped");
    assert(await page.locator("#solving").isHidden());
  }));

test("the autopilot reaches the same hash as on the desktop", () =>
  visit(PLAYGROUND, async (page) => {
    const name = "01-first-coat.level";
    const { hash } = desktop("solve", `levels/${name}`, "--seed", "1");
    await chooseLevel(page, name, "example");
    await page.locator("#play").click();
    await page.locator("#solve").click();
    await says(page, "#sentence", "won");
    assert.equal(await page.locator("#detail").inputValue(), `seed 1, hash ${hash}`);
  }));
