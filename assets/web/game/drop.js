// Reads a level, a zip or a folder that is dropped on the game or chosen, for src/web/dropped.rs.

/** @import { Bridge, Imports } from "./bridge.js" */

import { download } from "../dom.js";

/** Levels, pack.txt and covers. Any other file of a folder would only fill the storage. */
const WANTED = /\.(level|txt|png)$/i;

/** @typedef {{ name: string, file: Blob }} Found */

/**
 * @param {FileSystemDirectoryEntry} folder
 * @returns {AsyncGenerator<FileSystemEntry>}
 */
async function* entriesUnder(folder) {
  const reader = folder.createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return;
    for (const entry of batch.filter(({ name }) => !name.startsWith("."))) {
      yield entry;
      if (entry.isDirectory) yield* entriesUnder(/** @type {FileSystemDirectoryEntry} */ (entry));
    }
  }
}

/**
 * @param {FileSystemDirectoryEntry} folder
 * @param {number} mostFiles
 */
async function filesUnder(folder, mostFiles) {
  /** @type {Found[]} */
  const found = [];
  let count = 0;
  for await (const entry of entriesUnder(folder)) {
    if (++count > mostFiles) throw new Error(`the folder holds over ${mostFiles} files`);
    if (!entry.isFile || !WANTED.test(entry.name)) continue;
    /** @type {File} */
    const file = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
    );
    found.push({ name: entry.fullPath.slice(folder.fullPath.length + 1), file });
  }
  return found;
}

/**
 * @param {Bridge} bridge
 * @param {File} file
 * @param {{ entry?: FileSystemEntry | null, has_others: boolean }} drop
 */
async function deliver(bridge, file, { entry, has_others }) {
  const limits = bridge.ask("pack-limits", {});
  let contents, bytes;
  try {
    if (entry?.isDirectory) {
      contents = await filesUnder(/** @type {FileSystemDirectoryEntry} */ (entry), limits.files);
    }
    // One byte past the limit is enough to refuse it.
    const whole = new Blob(contents?.map(({ file }) => file) ?? [file]);
    bytes = new Uint8Array(await whole.slice(0, limits.bytes + 1).arrayBuffer());
  } catch (error) {
    bridge.ask("drop-failed", { name: file.name, why: error instanceof Error ? error.message : "" });
    return;
  }
  /** @type {[string, number][] | null} */
  const files = contents?.map(({ name, file }) => [name, file.size]) ?? null;
  bridge.ask("drop", { name: file.name, files, has_others }, bytes);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Bridge} bridge
 */
export function openDroppedFiles(canvas, bridge) {
  addEventListener("drop", ({ dataTransfer }) => {
    canvas.focus();
    const [first, second] = Array.from(dataTransfer?.items ?? []).filter(({ kind }) => kind === "file");
    const file = first?.getAsFile();
    if (file) deliver(bridge, file, { entry: first.webkitGetAsEntry(), has_others: Boolean(second) });
  });
}

/**
 * For src/platform/downloads/web.rs.
 * @param {Bridge} bridge
 * @returns {Imports}
 */
export function fileImports(bridge) {
  const chooser = Object.assign(document.createElement("input"), { type: "file" });
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    if (file) deliver(bridge, file, { has_others: false });
    // Or the same file could not be chosen twice.
    chooser.value = "";
  });
  return {
    choose_file: () => chooser.click(),
    download_file: (name, nameLength, bytes, length) => download(bridge.text(name, nameLength), bridge.blob(bytes, length)),
  };
}
