// Runs miniquad on the canvas. Its gl.js supplies the WebGL calls, through the globals below.
// The frame loop and the events are ours: gl.js would take every paste and drop on the page,
// misplace some keys, and miss a button let go outside the canvas.

/* global importObject, into_sapp_keycode, into_sapp_mousebutton, UTF8ToString */

const UNKNOWN_KEY = 0;
/** Where gl.js and miniquad disagree. miniquad has no number for the key left of 1. */
const KEY_NUMBERS = { Quote: 39, Slash: 47, MetaLeft: 343, MetaRight: 347, Backquote: UNKNOWN_KEY };
/** Reload, full screen and the developer tools stay the browser's. */
const BROWSER_KEYS = new Set(["F5", "F11", "F12"]);
/** Pixels in each unit of a wheel event (pixel, line, page), so that a notch is about 100. */
const WHEEL_UNITS = [1, 33, 100];

export function hasWebGl() {
  const probe = document.createElement("canvas").getContext("webgl");
  const usable = ["OES_vertex_array_object", "WEBGL_depth_texture"].every((name) =>
    probe?.getExtension(name),
  );
  probe?.getExtension("WEBGL_lose_context")?.loseContext();
  return usable;
}

let restEnds = 0;

/** A menu that nobody touches needs few frames. */
export function skipFramesFor(seconds) {
  restEnds = performance.now() + 1000 * seconds;
}

/** `onStop` gets a sentence for the player if the game cannot go on. */
export function canvasImports(canvas, bridge, { onFirstFrame, onStop }) {
  const running = new AbortController();
  const listen = (target, type, listener) =>
    target.addEventListener(type, listener, { signal: running.signal, passive: false });

  function stop(why) {
    running.abort();
    onStop(`${why} Reload the page to play on.`);
  }

  function frame() {
    if (running.signal.aborted) return;
    if (performance.now() < restEnds) return void requestAnimationFrame(frame);
    try {
      if (fit(canvas)) bridge.exports.resize(canvas.width, canvas.height);
      bridge.exports.frame();
    } catch (error) {
      stop("Splatank has stopped because of a fault of its own.");
      throw error;
    }
    requestAnimationFrame(frame);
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
    sapp_set_fullscreen: fullScreenSwitch(canvas, bridge, listen),
    run_animation_loop() {
      forwardKeys(canvas, bridge.exports, listen);
      forwardMouse(canvas, bridge.exports, listen);
      listen(canvas, "webglcontextlost", () => stop("The browser has taken WebGL away."));
      requestAnimationFrame(() => {
        frame();
        if (running.signal.aborted) return;
        // Only now is the game listening, and it must hear if it has started without the focus.
        forwardFocus(canvas, bridge.exports, listen);
        onFirstFrame();
      });
    },
  };
}

/** Gives the canvas one pixel for each of the screen's, and tells whether that changed its size. */
function fit(canvas) {
  const pixels = (length) => Math.max(1, Math.round(length * devicePixelRatio));
  const [width, height] = [pixels(canvas.clientWidth), pixels(canvas.clientHeight)];
  const changed = canvas.width !== width || canvas.height !== height;
  if (changed) Object.assign(canvas, { width, height });
  return changed;
}

/**
 * A browser grants full screen only just after a click or a key, and ends it at Escape. Either
 * way the game's setting must go back to off, which is what F11 does there.
 */
function fullScreenSwitch(canvas, bridge, listen) {
  let wanted = false;
  function turnSettingOff() {
    if (!wanted || document.fullscreenElement) return;
    wanted = false;
    bridge.exports.key_down(into_sapp_keycode("F11"), 0, false);
    bridge.exports.key_up(into_sapp_keycode("F11"), 0);
  }
  listen(document, "fullscreenchange", turnSettingOff);
  return (on) => {
    wanted = on;
    // Later, since the game must not be called back in the middle of its frame.
    if (on) Promise.resolve().then(() => canvas.requestFullscreen()).catch(turnSettingOff);
    else if (document.fullscreenElement) document.exitFullscreen();
  };
}

function forwardKeys(canvas, game, listen) {
  const number = ({ code }) => KEY_NUMBERS[code] ?? into_sapp_keycode(code) ?? UNKNOWN_KEY;
  const modifiers = (event) =>
    event.shiftKey | (event.ctrlKey << 1) | (event.altKey << 2) | (event.metaKey << 3);

  listen(canvas, "keydown", (event) => {
    // A shortcut is the browser's alone. macOS would never report the release of its key.
    if (BROWSER_KEYS.has(event.code) || (event.metaKey && event.key !== "Meta")) return;
    // Shift+Tab leads out of the canvas, for those who use no mouse.
    if (event.code === "Tab" && event.shiftKey) return;
    if (!event.ctrlKey && !event.altKey) event.preventDefault();
    game.key_down(number(event), modifiers(event), event.repeat);
    // The game learns the layout from plain characters. A space teaches it nothing.
    if ([...event.key].length === 1) {
      game.key_press((modifiers(event) ? " " : event.key).codePointAt(0));
    }
  });
  listen(canvas, "keyup", (event) => game.key_up(number(event), modifiers(event)));
}

function forwardMouse(canvas, game, listen) {
  const held = new Set();
  function place(event) {
    const box = canvas.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top].map((at) => at * devicePixelRatio);
  }

  listen(canvas, "contextmenu", (event) => event.preventDefault());
  listen(canvas, "mousedown", (event) => {
    event.preventDefault();
    canvas.focus();
    held.add(event.button);
    game.mouse_down(...place(event), into_sapp_mousebutton(event.button));
  });
  // On the window, so that a drag that began on the canvas is followed beyond it.
  listen(window, "mouseup", (event) => {
    if (held.delete(event.button)) game.mouse_up(...place(event), into_sapp_mousebutton(event.button));
  });
  listen(window, "mousemove", (event) => {
    if (event.target === canvas || held.size > 0) game.mouse_move(...place(event));
  });
  listen(canvas, "wheel", (event) => {
    event.preventDefault();
    game.mouse_wheel(0, -event.deltaY * WHEEL_UNITS[event.deltaMode]);
  });
}

function forwardFocus(canvas, game, listen) {
  let told = true;
  function tell() {
    const focused = document.hasFocus() && document.activeElement === canvas && !document.hidden;
    if (focused !== told) game.focus(focused);
    told = focused;
  }
  listen(canvas, "focus", tell);
  listen(canvas, "blur", tell);
  listen(document, "visibilitychange", tell);
  tell();
}
