// "Can it be won?": has the autopilot play a level in a worker, and shows its verdict.

/** @import { Solution } from "../game/questions.js" */

import * as notices from "./notices.js";

/** @type {Worker | undefined} */
let worker;

/**
 * @param {WebAssembly.Module} module
 * @param {{ name: string, text: string }} level
 */
export function start(module, { name, text }) {
  stop();
  worker = new Worker(new URL("autopilot-worker.js", import.meta.url), { type: "module" });
  /** @param {MessageEvent<Solution>} event */
  worker.onmessage = ({ data: { verdict, seed, hash } }) => {
    stop();
    notices.show(verdict, { detail: `seed ${seed}, hash ${hash}` });
  };
  worker.onerror = () => {
    stop();
    notices.show("The autopilot could not play this level.", { isError: true });
  };
  worker.postMessage({ module, name, text });
  notices.show("The autopilot is playing…");
}

export function stop() {
  worker?.terminate();
}
