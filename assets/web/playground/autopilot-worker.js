// A worker that has the autopilot play a level, in a copy of the module that opens no window.

import { Bridge } from "../game/bridge.js";

/** @param {MessageEvent<{ module: WebAssembly.Module, name: string, text: string }>} event */
onmessage = async ({ data: { module, name, text } }) => {
  try {
    const bridge = new Bridge();
    await bridge.instantiate(module);
    postMessage(bridge.ask("solve", { name }, new TextEncoder().encode(text)));
  } catch (error) {
    // The page hears of a worker's errors, but not of its rejected promises.
    reportError(error);
  }
};
