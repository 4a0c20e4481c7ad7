// A worker that has the autopilot play a level, in a copy of the module that opens no window.

import { Bridge } from "../game/bridge.js";

const MILLISECONDS_BETWEEN_REPORTS = 100;

/** @param {MessageEvent<{ module: WebAssembly.Module, name: string, text: string }>} event */
onmessage = async ({ data: { module, name, text } }) => {
  try {
    const bridge = new Bridge();
    await bridge.instantiate(module);
    bridge.ask("solve", { name }, new TextEncoder().encode(text));
    for (let reportDue = 0; ; ) {
      const news = bridge.ask("solve-on", {});
      if ("verdict" in news) return postMessage(news);
      if (performance.now() < reportDue) continue;
      postMessage(news);
      reportDue = performance.now() + MILLISECONDS_BETWEEN_REPORTS;
    }
  } catch (error) {
    // The page hears of a worker's errors, but not of its rejected promises.
    reportError(error);
  }
};
