// Draws the letters that the game's fonts lack, for src/platform/fonts/web.rs.

/** @import { Bridge, Imports } from "./bridge.js" */

const MEASURING_PIXELS = 100;

/**
 * @param {Bridge} bridge
 * @returns {Imports}
 */
export function letterImports(bridge) {
  /** @type {CanvasRenderingContext2D | null | undefined} */
  let context;
  /** @type {Map<number, number>} */
  const advances = new Map();

  /** @param {number} pixels */
  function pen(pixels, width = 1, height = 1) {
    context ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
    if (!context) return null;
    // This wipes the canvas, and its font with it.
    Object.assign(context.canvas, { width, height });
    context.font = `bold ${pixels}px sans-serif`;
    return context;
  }

  return {
    letter_advance(code) {
      if (!advances.has(code)) {
        const measure = pen(MEASURING_PIXELS)?.measureText(String.fromCodePoint(code));
        advances.set(code, measure ? measure.width / MEASURING_PIXELS : -1);
      }
      return advances.get(code);
    },
    letter_draw(code, pixels, left, top, width, height) {
      const context = pen(pixels, width, height);
      context?.fillText(String.fromCodePoint(code), -left, -top);
      const rgba = context?.getImageData(0, 0, width, height).data ?? [];
      return bridge.offer(Uint8Array.from({ length: width * height }, (_, at) => rgba[4 * at + 3]));
    },
  };
}
