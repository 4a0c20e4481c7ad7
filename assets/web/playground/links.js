// A level in a link: "#level=", then the level's text, deflated and in URL-safe Base64.
// A browser never sends the fragment to the server.

import * as notices from "./notices.js";

export const PLAYGROUND = "#playground";
const LEVEL = "#level=";
/** Mail and chat programs escape a link's `=`, and leave the punctuation of its sentence on its end. */
const LEVEL_LINK = /^#level(?:=|%3D)((?:[\w+/-]|%(?:2[BDF]|5F))*)/i;
/** Inflating can multiply a size by about a thousand, so the input goes in by small steps. */
const STEP_BYTES = 512;

/** @param {string} fragment */
export const holdsLevel = (fragment) => LEVEL_LINK.test(fragment);
/** @param {string} fragment */
export const wantsPlayground = (fragment) => /^#playground\b/.test(fragment) || holdsLevel(fragment);

/** So that a reload brings back the author's work, not the level of the link. */
export function leaveLink() {
  if (holdsLevel(location.hash)) history.replaceState(history.state, "", PLAYGROUND);
}

/**
 * Copies a link to the level, and shows it.
 * @param {string} text
 */
export async function share(text) {
  const link = new URL(await toFragment(text), location.href).href;
  // There is no clipboard on a plain HTTP origin, and a browser may refuse it anywhere.
  const copied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
  notices.show(`${copied ? "Copied" : "Copy this link"}. The whole level is in the link itself.`, { detail: link });
  notices.selectDetail();
}

/** @param {string} text */
async function toFragment(text) {
  // Unlike "deflate-raw", this format has a checksum, which catches a damaged link.
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return LEVEL + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * The level's bytes, cut off after `most` of them. Rejects if the link is damaged.
 * @param {string} fragment
 * @param {number} most
 */
export async function fromFragment(fragment, most) {
  const base64 = decodeURIComponent(LEVEL_LINK.exec(fragment)?.[1] ?? "").replaceAll("-", "+").replaceAll("_", "/");
  const packed = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  let fed = 0;
  const steps = new ReadableStream({
    pull(output) {
      if (fed < packed.length) output.enqueue(packed.subarray(fed, (fed += STEP_BYTES)));
      else output.close();
    },
  });

  const reader = steps.pipeThrough(new DecompressionStream("deflate")).getReader();
  const bytes = new Uint8Array(most);
  for (let length = 0; length < most; ) {
    const { done, value } = await reader.read();
    if (done) return bytes.subarray(0, length);
    bytes.set(value.subarray(0, most - length), length);
    length += value.length;
  }
  await reader.cancel();
  return bytes;
}
