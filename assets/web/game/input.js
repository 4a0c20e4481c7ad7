// Passes the canvas's keys, mouse and focus to miniquad. Its gl.js would take every paste and drop
// on the page, misplace some keys, and miss a button let go outside the canvas.

/** @import { Exports } from "./bridge.js" */

import { wantsPlayground } from "../playground/links.js";

const UNKNOWN_KEY = 0;
/**
 * Where gl.js and miniquad disagree. miniquad has no number for the key left of 1.
 * @type {Partial<Record<string, number>>}
 */
const KEY_NUMBERS = { Quote: 39, Slash: 47, MetaLeft: 343, MetaRight: 347, Backquote: UNKNOWN_KEY };
/** Reload, full screen and the developer tools stay the browser's. */
const BROWSER_KEYS = new Set(["F5", "F11", "F12"]);
/** With Ctrl or Command, these are the level editor's: undo, redo and select all. */
const EDITOR_SHORTCUTS = new Set(["z", "y", "a"]);
/** Pixels in each unit of a wheel event (pixel, line, page), so that a notch is about 100. */
const WHEEL_UNITS = [1, 33, 100];

/** Back and Forward, for which miniquad has no numbers. */
const SIDE_BUTTONS = new Set([3, 4]);

/**
 * The side buttons that have gone down, and as negative numbers those that have come up.
 * @type {number[]}
 */
const sideButtons = [];
export const nextSideButton = () => sideButtons.shift() ?? 0;

/** @param {string} code */
export const keyNumber = (code) => KEY_NUMBERS[code] ?? into_sapp_keycode(code) ?? UNKNOWN_KEY;

/** @param {KeyboardEvent} event */
const modifiers = ({ shiftKey, ctrlKey, altKey, metaKey }) =>
  +shiftKey | (+ctrlKey << 1) | (+altKey << 2) | (+metaKey << 3);

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Exports} game
 * @param {AddEventListenerOptions} options
 */
export function forwardKeys(canvas, game, options) {
  /** @param {KeyboardEvent} event */
  function press(event) {
    const isEditors = (event.ctrlKey || event.metaKey) && EDITOR_SHORTCUTS.has(event.key.toLowerCase());
    // macOS never reports the release of a key that is pressed with Command.
    const isNeverReleased = event.metaKey && event.key !== "Meta";
    if (BROWSER_KEYS.has(event.code) || (isNeverReleased && !isEditors)) return;
    // In the playground, Shift+Tab leads out of the canvas, for those who use no mouse.
    if (event.code === "Tab" && event.shiftKey && wantsPlayground(location.hash)) return;
    if (isEditors || (!event.ctrlKey && !event.altKey)) event.preventDefault();
    game.key_down(keyNumber(event.code), modifiers(event), event.repeat);
    if ([...event.key].length === 1) game.key_press(event.key.codePointAt(0) ?? 0);
    if (isNeverReleased) game.key_up(keyNumber(event.code), modifiers(event));
  }
  canvas.addEventListener("keydown", press, options);
  canvas.addEventListener("keyup", (event) => game.key_up(keyNumber(event.code), modifiers(event)), options);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Exports} game
 * @param {AddEventListenerOptions} options
 */
export function forwardMouse(canvas, game, options) {
  /** @type {Set<number>} */
  const held = new Set();

  /** @type {(event: MouseEvent) => [number, number]} */
  function place(event) {
    const box = canvas.getBoundingClientRect();
    return [(event.clientX - box.left) * devicePixelRatio, (event.clientY - box.top) * devicePixelRatio];
  }
  /** @param {MouseEvent} event */
  function press(event) {
    event.preventDefault();
    canvas.focus();
    held.add(event.button);
    if (SIDE_BUTTONS.has(event.button)) sideButtons.push(event.button);
    else game.mouse_down(...place(event), into_sapp_mousebutton(event.button));
  }
  /** @param {MouseEvent} event */
  function release(event) {
    if (!held.delete(event.button)) return;
    // The release of a side button would leave the page.
    event.preventDefault();
    if (SIDE_BUTTONS.has(event.button)) sideButtons.push(-event.button);
    else game.mouse_up(...place(event), into_sapp_mousebutton(event.button));
  }
  /** @param {MouseEvent} event */
  function move(event) {
    if (event.target === canvas || held.size > 0) game.mouse_move(...place(event));
  }
  /** @param {WheelEvent} event */
  function scroll(event) {
    event.preventDefault();
    game.mouse_wheel(0, -event.deltaY * WHEEL_UNITS[event.deltaMode]);
  }

  canvas.addEventListener("contextmenu", (event) => event.preventDefault(), options);
  canvas.addEventListener("mousedown", press, options);
  canvas.addEventListener("wheel", scroll, options);
  // On the window, so that a drag that began on the canvas is followed beyond it.
  addEventListener("mouseup", release, options);
  addEventListener("mousemove", move, options);
}

/**
 * The game saves when it loses the focus. A page that is hidden or closing gets no more frames
 * from the browser, and may never run again, so `frame` gives the game one at once.
 * @param {HTMLCanvasElement} canvas
 * @param {Exports} game
 * @param {AddEventListenerOptions} options
 * @param {() => void} frame
 */
export function forwardFocus(canvas, game, options, frame) {
  let told = true;
  /** @param {boolean} focused */
  function tell(focused) {
    if (focused !== told) game.focus(focused);
    told = focused;
  }
  function look() {
    tell(document.hasFocus() && document.activeElement === canvas && !document.hidden);
  }
  function leave() {
    tell(false);
    frame();
  }
  canvas.addEventListener("focus", look, options);
  canvas.addEventListener("blur", look, options);
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : look()), options);
  addEventListener("pagehide", leave, options);
  addEventListener("pageshow", look, options);
  look();
}
