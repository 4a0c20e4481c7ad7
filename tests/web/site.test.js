import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { SITE, started, useBrowser, visit } from "./harness.js";

useBrowser();

const CODEMIRROR = "playground/text/codemirror.js";

/** @param {string[]} files */
const gzipped = (files) => files.reduce((sum, file) => sum + gzipSync(readFileSync(path.join(SITE, file))).length, 0);

test("a player downloads at most 3.5 MB gzipped, and CodeMirror only with the playground", (t) =>
  visit({}, async (page) => {
    const downloads = async () => {
      const addresses = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
      const folder = new URL(".", page.url()).href;
      return ["index.html", ...new Set(addresses.map((address) => address.slice(folder.length)))];
    };
    await started(page);
    const game = await downloads();
    t.diagnostic(`the game: ${gzipped(game)} bytes`);
    assert(game.includes("splatank.wasm") && !game.includes(CODEMIRROR));
    assert(gzipped(game) <= 3_500_000);

    await page.evaluate(() => (location.hash = "#playground"));
    await page.locator("#text").waitFor();
    const more = (await downloads()).filter((file) => !game.includes(file));
    t.diagnostic(`the playground: ${gzipped(more)} bytes more`);
    assert(more.includes(CODEMIRROR));
  }));
