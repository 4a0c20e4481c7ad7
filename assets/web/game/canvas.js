// Runs miniquad on the canvas. Its gl.js supplies the WebGL calls, through the globals of
// miniquad.d.ts. The frame loop and the events are ours.

/** @import { Bridge, Imports } from "./bridge.js" */

import { forwardFocus, forwardKeys, forwardMouse, keyNumber } from "./input.js";
import { forwardTouches } from "./touch.js";

export function hasWebGl() {
  const probe = document.createElement("canvas").getContext("webgl");
  const usable = ["OES_vertex_array_object", "WEBGL_depth_texture"].every((name) =>
    probe?.getExtension(name),
  );
  probe?.getExtension("WEBGL_lose_context")?.loseContext();
  return usable;
}

let restEnds = 0;

/**
 * A menu that nobody touches needs few frames.
 * @param {number} seconds
 */
export function skipFramesFor(seconds) {
  restEnds = performance.now() + 1000 * seconds;
}

/**
 * `onStop` gets a sentence for the player if the game cannot go on.
 * @param {HTMLCanvasElement} canvas
 * @param {Bridge} bridge
 * @param {{ onFirstFrame: () => void, onStop: (sentence: string) => void }} listeners
 * @returns {Imports}
 */
export function canvasImports(canvas, bridge, { onFirstFrame, onStop }) {
  const running = new AbortController();
  const whileRunning = { signal: running.signal, passive: false };

  /** @param {string} why */
  function stop(why) {
    running.abort();
    onStop(`${why} Reload the page to play on.`);
  }

  function frame() {
    try {
      if (fit(canvas)) bridge.exports.resize(canvas.width, canvas.height);
      bridge.exports.frame();
    } catch (error) {
      stop("Splatank has stopped because of a fault of its own.");
      throw error;
    }
  }

  function loop() {
    if (running.signal.aborted) return;
    if (performance.now() >= restEnds) frame();
    requestAnimationFrame(loop);
  }

  /** The game gets one last frame without the focus, in which it saves. */
  function loseWebGl() {
    stop("The browser has taken WebGL away.");
    bridge.exports.focus(false);
    bridge.exports.frame();
  }

  return {
    ...importObject.env,
    // miniquad logs nothing but its panics this way.
    console_log: (address) => console.error(UTF8ToString(address)),
    init_webgl(version) {
      globalThis.wasm_memory = bridge.exports.memory;
      globalThis.wasm_exports = bridge.exports;
      // The first request for a context settles its options. Smooth edges come from the atlas.
      canvas.getContext("webgl", { antialias: false });
      importObject.env.init_webgl(version);
    },
    setup_canvas_size: () => fit(canvas),
    dpi_scale: () => devicePixelRatio,
    sapp_set_fullscreen: fullScreenSwitch(canvas, bridge, whileRunning),
    run_animation_loop() {
      forwardKeys(canvas, bridge.exports, whileRunning);
      forwardMouse(canvas, bridge.exports, whileRunning);
      forwardTouches(canvas, bridge.exports, whileRunning);
      for (const type of ["keydown", "mousedown", "wheel", "touchstart", "touchend"]) {
        canvas.addEventListener(type, () => skipFramesFor(0), whileRunning);
      }
      canvas.addEventListener("webglcontextlost", loseWebGl, whileRunning);
      requestAnimationFrame(() => {
        loop();
        if (running.signal.aborted) return;
        // Only now is the game listening, and it must hear if it has started without the focus.
        forwardFocus(canvas, bridge.exports, whileRunning, frame);
        onFirstFrame();
      });
    },
  };
}

/**
 * Gives the canvas one pixel for each of the screen's, and tells whether that changed its size.
 * @param {HTMLCanvasElement} canvas
 */
function fit(canvas) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((length) =>
    Math.max(1, Math.round(length * devicePixelRatio)),
  );
  const changed = canvas.width !== width || canvas.height !== height;
  if (changed) Object.assign(canvas, { width, height });
  return changed;
}

/**
 * A browser grants full screen only just after a click or a key, and ends it at Escape. Either
 * way the game's setting must go back to off, which is what F11 does there.
 * @param {HTMLCanvasElement} canvas
 * @param {Bridge} bridge
 * @param {AddEventListenerOptions} options
 * @returns {Imports[string]}
 */
function fullScreenSwitch(canvas, bridge, options) {
  let wanted = false;
  function turnSettingOff() {
    if (!wanted || document.fullscreenElement) return;
    wanted = false;
    bridge.exports.key_down(keyNumber("F11"), 0, false);
    bridge.exports.key_up(keyNumber("F11"), 0);
  }
  /** The browser keeps that Escape to itself, so a moment without the focus pauses the battle. */
  function follow() {
    if (wanted && !document.fullscreenElement && document.hasFocus()) {
      bridge.exports.focus(false);
      bridge.exports.focus(true);
    }
    turnSettingOff();
  }
  document.addEventListener("fullscreenchange", follow, options);
  return (on) => {
    wanted = Boolean(on);
    // Later, since the game must not be called back in the middle of its frame.
    if (on) Promise.resolve().then(() => canvas.parentElement?.requestFullscreen()).catch(turnSettingOff);
    else if (document.fullscreenElement) document.exitFullscreen();
  };
}
