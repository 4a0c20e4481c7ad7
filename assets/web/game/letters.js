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
  /** @type {Map<string, number>} */
  const advances = new Map();

  /** @param {number} isMono @param {number} pixels */
  function pen(isMono, pixels, width = 1, height = 1) {
    context ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
    if (!context) return null;
    // This wipes the canvas, and its font with it.
    Object.assign(context.canvas, { width, height });
    context.font = isMono ? `${pixels}px monospace` : `bold ${pixels}px sans-serif`;
    return context;
  }

  return {
    letter_advance(code, isMono) {
      const key = `${code} ${isMono}`;
      if (!advances.has(key)) {
        const measure = pen(isMono, MEASURING_PIXELS)?.measureText(String.fromCodePoint(code));
        advances.set(key, measure ? measure.width / MEASURING_PIXELS : -1);
      }
      return advances.get(key);
    },
    letter_draw(code, isMono, pixels, left, top, width, height) {
      const context = pen(isMono, pixels, width, height);
      context?.fillText(String.fromCodePoint(code), -left, -top);
      const rgba = context?.getImageData(0, 0, width, height).data ?? [];
      return bridge.offer(Uint8Array.from({ length: width * height }, (_, at) => rgba[4 * at + 3]));
    },
  };
}
