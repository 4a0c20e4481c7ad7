// "Can it be won?": has the autopilot play a level in a worker, and shows how it goes.

/** @import { Progress, Solution } from "../game/questions.js" */

import { byId } from "../dom.js";
import * as notices from "./notices.js";

const bar = byId("solving", HTMLElement);
const progress = byId("progress", HTMLElement);

/** @type {Worker | undefined} */
let worker;

byId("stop", HTMLButtonElement).addEventListener("click", () => {
  stop();
  notices.show("The autopilot was stopped before the end.");
});

/**
 * @param {WebAssembly.Module} module
 * @param {{ name: string, text: string }} level
 */
export function start(module, { name, text }) {
  stop();
  worker = new Worker(new URL("autopilot-worker.js", import.meta.url), { type: "module" });
  /** @param {MessageEvent<Progress | Solution>} event */
  worker.onmessage = ({ data: news }) => {
    if (!("verdict" in news)) return showProgress(news);
    stop();
    notices.show(news.verdict, { detail: `seed ${news.seed}, hash ${news.hash}` });
  };
  worker.onerror = () => {
    stop();
    notices.show("The autopilot could not play this level.", { isError: true });
  };
  worker.postMessage({ module, name, text });
  notices.hide();
  showProgress({ seconds: 0, kills: 0 });
  bar.hidden = false;
}

export function stop() {
  worker?.terminate();
  bar.hidden = true;
}

/** @param {Progress} run */
function showProgress({ seconds, kills }) {
  const whole = Math.round(seconds);
  const clock = `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
  progress.textContent = `The autopilot has played ${clock}, and destroyed ${kills} ${kills === 1 ? "tank" : "tanks"}.`;
}
