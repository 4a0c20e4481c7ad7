// Reads the Gamepad API for src/platform/gamepads/polled.rs.
// Each pad has a row of numbers: 1 if it is there, then its axes, then its buttons.

/** @import { Bridge, Imports } from "./bridge.js" */

const AXES = 4;
const BUTTONS = 16;
const ROW = 1 + AXES + BUTTONS;

function pads() {
  try {
    return navigator.getGamepads();
  } catch {
    // The page is in a frame, or on an origin, that may not use gamepads.
    return [];
  }
}

/**
 * @param {Bridge} bridge
 * @returns {Imports}
 */
export function gamepadImports(bridge) {
  return {
    copy_gamepads(address, length) {
      const rows = bridge.floats(address, length);
      for (const pad of pads()) {
        // With any other mapping, a trigger at rest can pass for a stick held over.
        if (!pad?.connected || pad.mapping !== "standard") continue;
        const start = pad.index * ROW;
        if (start + ROW > length) continue;
        rows[start] = 1;
        rows.set(pad.axes.slice(0, AXES), start + 1);
        rows.set(pad.buttons.slice(0, BUTTONS).map((button) => button.value), start + 1 + AXES);
      }
    },
  };
}
