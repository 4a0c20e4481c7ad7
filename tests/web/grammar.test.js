// The TextMate grammar, run by the engine of VS Code. `cargo test textmate` checks its word lists.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";

const GRAMMAR = new URL("../../assets/vscode/splatank.tmLanguage.json", import.meta.url);

await oniguruma.loadWASM(readFileSync(createRequire(import.meta.url).resolve("vscode-oniguruma/release/onig.wasm")));
const registry = new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: async () => JSON.parse(readFileSync(GRAMMAR, "utf8")),
});
const grammar = await registry.loadGrammar("source.splatank");

/**
 * Each piece that has a scope, with the first part of it.
 * @param {string[]} lines
 */
function scoped(...lines) {
  assert(grammar);
  let state = textmate.INITIAL;
  return lines.map((line) => {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    state = ruleStack;
    const named = tokens.filter(({ scopes }) => scopes.length > 1);
    return named.map((it) => `${line.slice(it.startIndex, it.endIndex)}:${it.scopes.at(-1)?.split(".")[0]}`).join(" ");
  });
}

test("words are told apart in any letter case, and not inside a longer name", () => {
  assert.deepEqual(scoped("KIND map-maker : Heavy { speed 1.5 cloak yes }", "2 * tank{shield 0} | limit 1:30 // map {"), [
    "KIND:keyword map-maker:entity Heavy:support speed:variable 1.5:constant cloak:variable yes:constant",
    "2:constant *:keyword tank:keyword shield:support 0:constant |:keyword limit:keyword 1:30:constant // map {:comment",
  ]);
});

test("a map, a legend and an unclosed text end where the parser ends them", () => {
  assert.deepEqual(scoped('legend { " = door gate reversed', "} map {", '#P"0 // }', '} name "Un', "par 9"), [
    'legend:keyword ":entity door:keyword gate:entity reversed:variable',
    "map:keyword",
    '#:keyword P:keyword ":entity 0:constant // }:comment',
    'name:keyword ":string Un:string',
    "par:keyword 9:constant",
  ]);
});
