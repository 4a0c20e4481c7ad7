// Completion and hover.

/** @import { CompletionContext } from "@codemirror/autocomplete" */
/** @import { Choice, Help } from "../../game/questions.js" */
/** @import { Language } from "./language.js" */

import { element } from "../../dom.js";
import { acceptCompletion, autocompletion, hoverTooltip, keymap, snippet } from "./codemirror.js";

/** @param {Language} language */
export function assistance(language) {
  /** @param {CompletionContext} context */
  function complete({ state, pos, explicit }) {
    const { typed, choices } = language.ask("completion", state.doc, { at: pos });
    const lead = state.sliceDoc(state.doc.lineAt(pos).from, typed.from);
    if (!explicit && !isWelcome(lead, state.sliceDoc(typed.from, pos), choices)) return null;
    const options = choices.map((choice, place) => ({
      label: choice.word,
      type: choice.colour,
      sortText: String(place).padStart(6, "0"),
      info: () => card(choice.help),
      apply: choice.snippet ? snippet(choice.snippet) : choice.word,
    }));
    return { from: typed.from, options };
  }

  const hover = hoverTooltip(({ state }, pos, side) => {
    const found = language.ask("hover", state.doc, { at: side < 0 ? Math.max(pos - 1, 0) : pos });
    return found && { pos: found.span.from, end: found.span.to, create: () => ({ dom: card(found.help) }) };
  }, { hideOnChange: true });

  return [
    autocompletion({ override: [complete], icons: false, optionClass: ({ type }) => type ?? "" }),
    keymap.of([{ key: "Tab", run: acceptCompletion }]),
    hover,
  ];
}

/**
 * Whether a list that nobody asked for would help. While it is up, Enter does not start a new line.
 * @param {string} lead The line before the word.
 * @param {string} typed
 * @param {Choice[]} choices
 */
function isWelcome(lead, typed, choices) {
  if (typed) return !choices.some(({ word, snippet }) => word === typed && !snippet);
  const startsStatement = choices.some(({ colour }) => colour === "keyword") && !lead.endsWith("= ");
  return !startsStatement && /\S $|tank\{$/i.test(lead);
}

/** @param {Help} help */
function card({ code, meaning, facts }) {
  const pieces = meaning.split("`").map((piece, index) => (index % 2 ? element("code", "", piece) : piece));
  const rows = facts.map(([name, value]) => element("div", "", element("dt", "", name), element("dd", "", value)));
  const table = rows.length ? [element("dl", "", ...rows)] : [];
  return element("div", "card", element("pre", "", code), element("p", "", ...pieces), ...table);
}
