// Loads the module, and starts the game or the level playground, as the address asks.

import { byId } from "./dom.js";
import { audioImports } from "./game/audio.js";
import { Bridge } from "./game/bridge.js";
import { canvasImports, hasWebGl, skipFramesFor } from "./game/canvas.js";
import { openDroppedFiles } from "./game/drop.js";
import { editorImports } from "./game/editor.js";
import { gamepadImports } from "./game/gamepads.js";
import { storageImports } from "./game/storage.js";
import { Playground } from "./playground/playground.js";
import { PLAYGROUND, wantsPlayground } from "./playground/links.js";

const canvas = byId("glcanvas", HTMLCanvasElement);
const cover = byId("cover", HTMLElement);
const bar = byId("loading", HTMLProgressElement);

/** @param {string} sentence */
function fail(sentence) {
  byId("failure", HTMLElement).textContent = sentence;
  cover.hidden = false;
  bar.hidden = true;
}

async function download() {
  const response = await fetch("splatank.wasm");
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const progress = new TransformStream({
    transform(chunk, output) {
      bar.value += chunk.length;
      output.enqueue(chunk);
    },
  });
  // Not every server knows the type that streaming compilation insists on.
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(progress), { headers }));
}

async function start() {
  if (!globalThis.WebAssembly) {
    return fail("Splatank needs WebAssembly, which this browser lacks or has turned off.");
  }
  const inPlayground = wantsPlayground(location.hash);
  addEventListener("hashchange", () => {
    if (wantsPlayground(location.hash) !== inPlayground) location.reload();
  });

  const module = await download();
  const bridge = new Bridge();
  await bridge.instantiate(module, {
    env: canvasImports(canvas, bridge, { onFirstFrame: () => (cover.hidden = true), onStop: fail }),
    page: {
      ...audioImports(bridge),
      ...editorImports(bridge),
      ...gamepadImports(bridge),
      ...storageImports(bridge),
      monotonic_seconds: () => performance.now() / 1000,
      unix_seconds: () => Date.now() / 1000,
      skip_frames_for: skipFramesFor,
      open_playground: () => (location.hash = PLAYGROUND),
    },
  });

  if (inPlayground) await new Playground(bridge, module).start();
  if (!hasWebGl()) {
    return fail(
      "Splatank needs WebGL, which this browser lacks or has turned off. " +
        "Turn on hardware acceleration in its settings, or try another browser.",
    );
  }
  bridge.ask(inPlayground ? "start-playground" : "start-game", {});
  if (!inPlayground) openDroppedFiles(canvas, bridge);
}

// A file that is dropped must not replace the page.
for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());

start().catch((error) => {
  fail(`Splatank could not be loaded (${error.message}). Reload the page to try again.`);
  console.error(error);
});
