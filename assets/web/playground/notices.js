// The bars under the editor.

import { byId } from "../dom.js";

const notice = byId("notice", HTMLElement);
const detailBox = byId("detail", HTMLInputElement);
const otherTab = byId("other-tab", HTMLElement);

detailBox.addEventListener("focus", () => detailBox.select());
byId("dismiss", HTMLButtonElement).addEventListener("click", hideOtherTab);

/**
 * Answers what the author has just done. `detail` is shown in a box, for copying.
 * @param {string} sentence
 * @param {{ detail?: string, isError?: boolean }} options
 */
export function show(sentence, { detail = "", isError = false } = {}) {
  notice.hidden = false;
  notice.classList.toggle("error", isError);
  byId("sentence", HTMLElement).textContent = sentence;
  detailBox.value = detail;
  detailBox.hidden = !detail;
}

export function hide() {
  notice.hidden = true;
}

export function selectDetail() {
  detailBox.focus();
}

/**
 * Tells of another tab's doing. It stays while the author types on.
 * @param {string} sentence
 */
export function showOtherTab(sentence) {
  otherTab.hidden = false;
  byId("other-tab-sentence", HTMLElement).textContent = sentence;
}

export function hideOtherTab() {
  otherTab.hidden = true;
}

/** @param {boolean} isUnstored */
export function showUnstored(isUnstored) {
  byId("unstored", HTMLElement).hidden = !isUnstored;
}
