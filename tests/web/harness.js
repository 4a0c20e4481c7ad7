// Serves the built site from loopback, and opens it in headless Chromium.

/** @import { IncomingMessage, Server, ServerResponse } from "node:http" */
/** @import { AddressInfo } from "node:net" */
/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SITE = path.resolve(ROOT, process.env.SPLATANK_SITE ?? "target/site");

/** The folder of the site that holds all but its page. */
export const versionFolder = () => `${readdirSync(SITE).find((name) => /^v\d+$/.test(name))}/`;

/** Only a failing test waits this long. */
const PATIENCE_MILLISECONDS = 180_000;
/** Not the server's root, since the site must work from any folder. */
const FOLDER = "/games/splatank/";
/** @type {Partial<Record<string, string>>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** A test may change what is served, or cut the line. */
export const host = {
  /** @type {(file: string) => Promise<Buffer | string | null>} */
  read: (file) => readFile(path.join(SITE, file)),
  isDown: false,
};

/** @type {Server} */
let server;
/** @type {Browser} */
let browser;

/** @param {string[]} names */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const found = names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
  assert(found, `${names[0]} is not on the PATH`);
  return found;
}

/** @param {IncomingMessage} request @param {ServerResponse} response */
async function respond(request, response) {
  const { pathname } = new URL(request.url ?? "", "http://localhost");
  const file = pathname.slice(FOLDER.length) || "index.html";
  const body = pathname.startsWith(FOLDER) && (await host.read(file).catch(() => null));
  if (host.isDown) return response.destroy();
  const type = TYPES[path.extname(file)] ?? "application/octet-stream";
  response.writeHead(body ? 200 : 404, { "Content-Type": type }).end(body || "");
}

export const address = () => `http://127.0.0.1:${/** @type {AddressInfo} */ (server.address()).port}${FOLDER}`;

export function useServer() {
  before(async () => {
    assert(existsSync(SITE), `${SITE} is missing: run assets/web/build.sh`);
    server = createServer(respond);
    await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  });
  after(() => server?.close());
}

/** Call it once in a file whose tests visit the site. */
export function useBrowser() {
  useServer();
  before(async () => {
    browser = await chromium.launch({
      executablePath: process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome"),
      args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
      timeout: PATIENCE_MILLISECONDS,
    });
  });
  after(() => browser?.close());
}

/**
 * @typedef {object} Visitor
 * @property {string} [fragment]
 * @property {() => unknown} [prepare] Runs in each page before its own scripts.
 * @property {Record<string, string>} [stored] What the browser holds under `splatank/` at first.
 */

/**
 * Opens the site in a new browser profile, and gives the page to `steps`, with a way to open more
 * tabs. Any error in the console, and any request to another site, fails the test.
 * @param {Visitor & BrowserContextOptions} visitor
 * @param {(page: Page, openTab: (address?: string) => Promise<Page>) => Promise<unknown>} steps
 */
export async function visit({ fragment = "", prepare, stored = {}, ...options }, steps) {
  const home = address();
  const { origin } = new URL(home);
  const localStorage = Object.entries(stored).map(([name, value]) => ({ name: `splatank/${name}`, value }));
  const storageState = { cookies: [], origins: localStorage.length ? [{ origin, localStorage }] : [] };
  const viewport = { width: 900, height: 506 };
  const context = await browser.newContext({ viewport, storageState, ...options });
  context.setDefaultTimeout(PATIENCE_MILLISECONDS);
  /** @type {string[]} */
  const faults = [];
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (report) => faults.push(String(report.error())));
  context.on("request", (request) => request.url().startsWith(home) || faults.push(request.url()));
  async function openTab(ending = "") {
    const page = await context.newPage();
    await page.goto(home + ending);
    return page;
  }
  try {
    if (prepare) await context.addInitScript(prepare);
    await steps(await openTab(fragment), openTab);
  } catch (error) {
    // What the console said is the likelier cause.
    if (faults.length === 0) throw error;
  } finally {
    await context.close();
  }
  assert.deepEqual(faults, []);
}

/**
 * Repeats `attempt` until it gives something true, and gives that.
 * @template T
 * @param {string} what
 * @param {() => Promise<T | false | undefined>} attempt
 * @returns {Promise<T>}
 */
export async function until(what, attempt) {
  const deadline = Date.now() + PATIENCE_MILLISECONDS;
  while (Date.now() < deadline) {
    const result = await attempt();
    if (result) return result;
    await new Promise((resume) => setTimeout(resume, 50));
  }
  assert.fail(`gave up waiting until ${what}`);
}

/** @param {Page} page */
export const started = (page) => page.locator("#cover").waitFor({ state: "hidden" });

/**
 * The game hides the pointer while a battle runs, and only then.
 * @param {Page} page
 */
export const fighting = (page, expected = true) =>
  page.waitForFunction(
    (expected) => (document.getElementById("glcanvas")?.style.cursor === "none") === expected,
    expected,
  );

/** @param {Page} page @param {number} count */
export async function frames(page, count) {
  for (let frame = 0; frame < count; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
}

/** @typedef {(red: number, green: number, blue: number) => boolean} ColourTest */

/**
 * The share of the canvas, from 0 to 1, whose colour passes the test.
 * @param {Page} page
 * @param {ColourTest} test
 */
export async function share(page, test) {
  const clip = await page.locator("#glcanvas").boundingBox();
  assert(clip);
  return shareOf(await page.screenshot({ clip }), test);
}

/** @param {Buffer} png @param {ColourTest} test */
export function shareOf(png, test) {
  const { data } = PNG.sync.read(png);
  let count = 0;
  for (let at = 0; at < data.length; at += 4) count += Number(test(data[at], data[at + 1], data[at + 2]));
  return count / (data.length / 4);
}

/**
 * The greens and cyans of the player's paint.
 * @type {ColourTest}
 */
export const isOurPaint = (red, green) => green > 170 && green - red > 100;
/**
 * The yard's floor.
 * @type {ColourTest}
 */
export const isSand = (red, green, blue) => red > 200 && green > 180 && red - blue > 50 && red - blue < 110;

/**
 * Gives a function that waits until there is much more paint than there is now.
 * @param {Page} page
 */
export async function watchPaint(page) {
  const before = await share(page, isOurPaint);
  return () => until("paint shows", async () => (await share(page, isOurPaint)) > before + 0.015);
}

/**
 * What the desktop game prints as JSON. It fails for a level with errors, but still prints.
 * @param {string[]} words
 */
export function desktop(...words) {
  const game = path.resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/splatank");
  assert(existsSync(game), `${game} is missing: run cargo build`);
  const { stdout, stderr, error } = spawnSync(game, [...words, "--json"], { cwd: ROOT, encoding: "utf8" });
  assert(stdout, error ?? stderr);
  return JSON.parse(stdout);
}
