// Chooses colours for a line of level text. This is a guess for the eye: the game does the parsing.

/** @typedef {[className: string, pattern: RegExp]} Rule */

/** @type {Rule[]} */
const WORDS = [
  ["comment", /\/\/.*/],
  ["string", /"(?:[^"\\]|\\.)*"?/],
  ["keyword", /\b(?:level|name|hint|author|theme|par|interval|goal|kind|map|tank|step)\b(?!-)/],
  ["keyword", /\b(?:wave|legend|when|every|limit|player|intro|outro|light|airlift)\b(?!-)/],
  ["keyword", /\b(?:chapter|weapon|phase|open|close|say|wait)\b(?!-)/],
  ["plain", /[a-z_][\w-]*/],
  ["number", /\d[\d.]*/],
  ["wave", /[|*]/],
  ["faint", /[{}:=]/],
];

/** @type {Rule[]} */
const TILES = [
  ["comment", /\/\/.*/],
  ["faint", /[.{}]+/],
  ["steel", /[#?]+/],
  ["brick", /[%cb]+/],
  ["water", /[~=g]+/],
  ["bush", /&+/],
  ["number", /[$+k]+/],
  ["keyword", /[px]/],
  ["wave", /\d/],
];

/**
 * @param {Rule[]} rules
 * @returns {(line: string) => [className: string, text: string][]}
 */
function splitter(rules) {
  const any = new RegExp([...rules.map(([, rule]) => `(${rule.source})`), "[^]"].join("|"), "giu");
  /** @param {RegExpMatchArray} match */
  const colour = (match) => rules.find((_, index) => match[index + 1])?.[0] ?? "plain";
  return (line) => Array.from(line.matchAll(any), (match) => [colour(match), match[0]]);
}

/** Both give a line's pieces, each as a class name and its text. */
export const splitWords = splitter(WORDS);
export const splitTiles = splitter(TILES);

/**
 * For each line, whether it starts inside a map block.
 * @param {string[]} lines
 */
export function mapRows(lines) {
  let inside = false;
  return lines.map((line) => {
    const isRow = inside;
    const code = line.split("//", 1)[0];
    inside = (inside || /\bmap\s*\{/i.test(code)) && !code.includes("}");
    return isRow;
  });
}
