// The globals of miniquad's gl.js that the page uses.

export {};

declare global {
  const importObject: { env: { init_webgl(version: number): void } };
  var wasm_memory: WebAssembly.Memory;
  var wasm_exports: unknown;
  function into_sapp_keycode(code: string): number | undefined;
  function into_sapp_mousebutton(button: number): number;
  function UTF8ToString(address: number): string;
}
