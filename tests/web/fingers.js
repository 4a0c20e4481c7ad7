// Real touch events, sent as the browser's own input is.

/** @import { CDPSession, Page } from "playwright-core" */
/** @typedef {{ x: number, y: number }} Point */

import { frames } from "./harness.js";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export class Fingers {
  /** @type {Map<number, Point>} */
  #down = new Map();

  /** @param {Page} page @param {CDPSession} session */
  constructor(page, session) {
    this.page = page;
    this.session = session;
  }

  /** @param {Page} page */
  static on = async (page) => new Fingers(page, await page.context().newCDPSession(page));

  /** Puts a finger down, or moves it if it is down. @param {number} id @param {Point} point */
  async put(id, point) {
    const type = this.#down.has(id) ? "touchMove" : "touchStart";
    this.#down.set(id, point);
    const touchPoints = [...this.#down].map(([id, point]) => ({ id, ...point }));
    await this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** @param {number} id */
  async lift(id) {
    const point = this.#down.get(id);
    if (!point) return;
    this.#down.delete(id);
    await this.session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [{ id, ...point }] });
  }

  /** Then waits for the next screen to slide in, and to take this place as a new choice. @param {Point} point */
  async tap(point) {
    await this.put(9, point);
    await this.lift(9);
    await this.page.waitForTimeout(700);
    await frames(this.page, 8);
  }

  /** @param {Point} from @param {Point} to */
  async swipe(from, to) {
    for (const share of [0, 0.25, 0.5, 0.75, 1]) {
      await this.put(9, { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
      await frames(this.page, 1);
    }
    await this.lift(9);
    await this.page.waitForTimeout(1200);
    await frames(this.page, 4);
  }
}
