// released.json holds what the first released site stored, and a link that it made. Never edit it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { PLAYGROUND, chooseLevel, drafts, openName, says, shows } from "./author.js";
import { useBrowser, visit } from "./harness.js";

useBrowser();

/** @type {{ stored: Record<string, string>, link: { fragment: string, text: string } }} */
const { stored, link } = JSON.parse(readFileSync(new URL("released.json", import.meta.url), "utf8"));

test("the released site's drafts open whole, starting with the one that was open", () =>
  visit({ ...PLAYGROUND, stored }, async (page) => {
    const [finished, broken] = [stored["levels/two doors.level"], stored["levels/my-level.level"]];
    await shows(page, finished);
    await says(page, "#summary", "No errors");
    assert.equal(await openName(page), "two doors.level");
    await chooseLevel(page, "my-level.level");
    await shows(page, broken);
    assert.deepEqual(await drafts(page), { "two doors.level": finished, "my-level.level": broken });
  }));

test("the released site's link opens whole", () =>
  visit({ fragment: link.fragment }, async (page) => {
    await shows(page, link.text);
    await says(page, "#summary", "No errors");
  }));
