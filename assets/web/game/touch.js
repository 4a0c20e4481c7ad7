// Passes fingers on the canvas to miniquad, for src/input/touch/.

/** @import { Exports } from "./bridge.js" */

/** miniquad's numbers for them. */
const PHASES = /** @type {const} */ ([["touchstart", 10], ["touchmove", 11], ["touchend", 12], ["touchcancel", 13]]);

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Exports} game
 * @param {AddEventListenerOptions} options
 */
export function forwardTouches(canvas, game, options) {
  for (const [type, phase] of PHASES) {
    /** @param {TouchEvent} event */
    const forward = (event) => {
      // Or the browser would scroll, zoom, and send a click as well.
      if (event.cancelable) event.preventDefault();
      if (type === "touchstart") canvas.focus();
      const box = canvas.getBoundingClientRect();
      for (const { identifier, clientX, clientY } of event.changedTouches) {
        game.touch(phase, identifier, (clientX - box.left) * devicePixelRatio, (clientY - box.top) * devicePixelRatio);
      }
    };
    canvas.addEventListener(type, forward, options);
  }
}
