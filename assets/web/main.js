// Loads the module, and starts the game or the level playground, as the address asks.

import { byId } from "./dom.js";
import { audioImports } from "./game/audio.js";
import { Bridge } from "./game/bridge.js";
import { canvasImports, hasWebGl, skipFramesFor } from "./game/canvas.js";
import { fileImports, openDroppedFiles } from "./game/drop.js";
import { editorImports } from "./game/editor.js";
import { gamepadImports } from "./game/gamepads.js";
import { nextSideButton } from "./game/input.js";
import { letterImports } from "./game/letters.js";
import { storageImports } from "./game/storage.js";
import { PLAYGROUND, wantsPlayground } from "./playground/links.js";

const canvas = byId("glcanvas", HTMLCanvasElement);
const cover = byId("cover", HTMLElement);
const bar = byId("loading", HTMLProgressElement);

/** @param {string} sentence */
function fail(sentence) {
  byId("failure", HTMLElement).textContent = sentence;
  cover.hidden = false;
  byId("home", HTMLElement).hidden = !wantsPlayground(location.hash);
  bar.hidden = true;
}

function onFirstFrame() {
  cover.hidden = true;
  // Only now, so that the worker finds the game in the browser's cache. A page that is not served
  // securely, or a private window, has no worker, and then the game needs the network.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

async function download() {
  const response = await fetch(new URL("splatank.wasm", import.meta.url));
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

  // CodeMirror comes with the playground, and a player never downloads it.
  const [module, playground] = await Promise.all([download(), inPlayground && import("./playground/playground.js")]);
  const bridge = new Bridge();
  await bridge.instantiate(module, {
    env: canvasImports(canvas, bridge, { onFirstFrame, onStop: fail }),
    page: {
      ...audioImports(bridge),
      ...editorImports(bridge),
      ...fileImports(bridge),
      ...gamepadImports(bridge),
      ...letterImports(bridge),
      ...storageImports(bridge),
      monotonic_seconds: () => performance.now() / 1000,
      unix_seconds: () => Date.now() / 1000,
      skip_frames_for: skipFramesFor,
      next_side_button: nextSideButton,
      open_playground: () => (location.hash = PLAYGROUND),
    },
  });

  if (playground) await new playground.Playground(bridge, module).start();
  if (!hasWebGl()) {
    return fail(
      "Splatank needs WebGL, which this browser lacks or has turned off. " +
        "Turn on hardware acceleration in its settings, or try another browser.",
    );
  }
  bridge.ask(inPlayground ? "start-playground" : "start-game", {});
  if (!inPlayground) openDroppedFiles(canvas, bridge);
}

/**
 * What is dropped must not replace the page. Only text, dragged within the editor, is let through.
 * @param {DragEvent} event
 */
function keepPage(event) {
  const isFile = event.dataTransfer?.types.includes("Files");
  if (isFile || event.target !== byId("editor", HTMLElement)) event.preventDefault();
}
addEventListener("dragover", keepPage);
addEventListener("drop", keepPage);

start().catch((error) => {
  fail(`Splatank could not be loaded (${error.message}). Reload the page to try again.`);
  console.error(error);
});
