// A worker that has the autopilot play a level, in a copy of the module that opens no window.

import { Bridge } from "../game/bridge.js";

onmessage = async ({ data: { module, name, bytes } }) => {
  try {
    const bridge = new Bridge();
    await bridge.instantiate(module);
    postMessage(bridge.ask("solve", { name }, bytes));
  } catch (error) {
    // The page hears of a worker's errors, but not of its rejected promises.
    reportError(error);
  }
};
