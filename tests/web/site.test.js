import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { afterEach, test } from "node:test";
import { gzipSync } from "node:zlib";

import { SITE, host, started, until, useBrowser, versionFolder, visit } from "./harness.js";
import { playFirstLevel } from "./player.js";

/** @import { Page } from "playwright-core" */

useBrowser();

const SMALL = { viewport: { width: 640, height: 360 } };
const { read } = host;
afterEach(() => Object.assign(host, { read, isDown: false }));

/** @param {string[]} files */
const gzipped = (files) => files.reduce((sum, file) => sum + gzipSync(readFileSync(path.join(SITE, file))).length, 0);

/** @param {Page} page */
const keptOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** The folders from which the page has loaded anything. @param {Page} page */
const versionsInUse = (page) =>
  page.evaluate(() => [...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => /v\d+\//.exec(name) ?? []))]);

test("a player downloads at most 3.5 MB gzipped, and CodeMirror only with the playground", (t) => {
  /** @type {Set<string>} */
  const served = new Set();
  host.read = (file) => (served.add(file), read(file));
  return visit(SMALL, async (page) => {
    const codeMirror = `${versionFolder()}playground/text/codemirror.js`;
    await keptOffline(page);
    const game = [...served];
    t.diagnostic(`the game: ${gzipped(game)} bytes`);
    assert(game.includes(`${versionFolder()}splatank.wasm`) && !game.includes(codeMirror));
    assert(gzipped(game) <= 3_500_000);

    await page.evaluate(() => (location.hash = "#playground"));
    await page.locator("#text").waitFor();
    const more = [...served].filter((file) => !game.includes(file));
    t.diagnostic(`the playground: ${gzipped(more)} bytes more`);
    assert(more.includes(codeMirror));
  });
});

test("after one visit the game has a sound manifest, and plays with no network", () =>
  visit(SMALL, async (page) => {
    await keptOffline(page);
    const session = await page.context().newCDPSession(page);
    const { installabilityErrors: errors } = await session.send("Page.getInstallabilityErrors");
    // A test's profile is private, and that is all that may stand in the way.
    assert.deepEqual(errors.filter(({ errorId }) => errorId !== "in-incognito"), []);
    assert.deepEqual((await session.send("Page.getAppManifest")).errors, []);
    host.isDown = true;
    await page.reload();
    await playFirstLevel(page);
  }));

test("an update that is cut short leaves the old version whole, and one that arrives replaces it whole", () =>
  visit(SMALL, async (page) => {
    const [old, next] = [versionFolder(), "v1/"];
    /** @param {string} missing */
    const publish = (missing) => async (/** @type {string} */ file) => {
      if (file.startsWith(old) || file === missing) return null;
      const content = await read(file.replace(next, old));
      return file.includes("/") ? content : String(content).replaceAll(old, next);
    };
    /** Resolves when the new worker has failed or taken over. */
    const update = () =>
      page.evaluate(async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const worker = registration.installing;
        while (worker && !["redundant", "activated"].includes(worker.state)) {
          await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
        }
        return worker?.state;
      });
    async function versionsOffline() {
      host.isDown = true;
      await page.reload();
      await started(page);
      host.isDown = false;
      return versionsInUse(page);
    }

    await keptOffline(page);
    host.read = publish(`${next}splatank.wasm`);
    assert.equal(await update(), "redundant");
    assert.deepEqual(await versionsOffline(), [old]);

    host.read = publish("");
    await until("the update is installed", async () => (await update()) !== "redundant");
    assert.deepEqual(await versionsOffline(), [next]);
    assert.equal((await page.evaluate(() => caches.keys())).length, 1);
  }));
