// What the tests leave in a page, to watch it or to stand in for a device.

export {};

declare global {
  var heard: boolean;
  var reachedBrowser: string[];
  var lettersDrawn: Record<string, string>;
  var keysHeard: number;
  var pad: { index: number; connected: boolean; mapping: string; axes: number[]; buttons: { value: number }[] };
  var missesStorageEvents: boolean | undefined;
  var refusedWrites: string[] | undefined;
}
