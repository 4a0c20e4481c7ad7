// The editor's look. It is in a shadow root, which takes only variables from the page's styles.

import { EditorView } from "./codemirror.js";

const FAINT = "#6672a0";
const PROSE = '13px/1.45 "DejaVu Sans", Verdana, system-ui, sans-serif';

/** By the names of `Colour` in src/level/service/colours.rs. */
const COLOURS = {
  comment: "#818cb8",
  text: "#e6dcc3",
  number: "var(--gold)",
  keyword: "var(--teal)",
  property: "#9fd8ff",
  value: "#ffb27a",
  kind: "var(--pink)",
  name: "#c9a4ff",
  operator: "var(--pink)",
  punctuation: FAINT,
  floor: FAINT,
  wall: "#a5b0da",
  brick: "#e08e66",
  water: "var(--cyan)",
  bush: "#5ee46a",
  pickup: "var(--gold)",
  portal: "var(--teal)",
  spawn: "var(--pink)",
};

const button = {
  padding: "3px 10px",
  border: "0",
  borderRadius: "7px",
  background: "var(--edge)",
  color: "var(--white)",
  font: PROSE,
  cursor: "pointer",
};

/** @param {string} severity @param {string} colour */
const marksOf = (severity, colour) => ({
  [`.cm-lintRange-${severity}`]: { padding: "0", background: "none", borderBottom: `2px solid ${colour}` },
  [`.cm-lintPoint-${severity}:after`]: { borderBottomColor: colour },
  [`.cm-lint-marker-${severity}`]: { content: "normal", background: colour },
  [`.cm-diagnostic-${severity}`]: { borderLeft: `3px solid ${colour}` },
});

export const theme = EditorView.theme(
  {
    ...Object.fromEntries(Object.entries(COLOURS).map(([name, color]) => [`.${name}`, { color }])),
    "&": { height: "100%" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { font: "var(--mono)", fontVariantLigatures: "none" },
    ".cm-content": { padding: "10px 0" },
    ".cm-cursor, .cm-dropCursor": { borderLeft: "2px solid var(--teal)" },
    ".cm-selectionBackground, .cm-snippetField": { background: "#1ac6ea2e" },
    "&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": { background: "#1ac6ea55" },
    ".cm-gutters": { border: "0", background: "var(--night)", color: FAINT },
    ".cm-activeLineGutter": { background: "none", color: "var(--white)" },

    // CodeMirror's own marks are inline pictures, which the page's policy does not allow.
    ...marksOf("error", "var(--pink)"),
    ...marksOf("warning", "var(--gold)"),
    ".cm-gutter-lint": { width: "14px" },
    ".cm-gutter-lint .cm-gutterElement": { padding: "6px 0 0 6px" },
    ".cm-lint-marker": { width: "8px", height: "8px", borderRadius: "50%" },
    ".cm-diagnostic": { maxWidth: "420px", padding: "8px 12px", font: PROSE },
    ".cm-diagnosticAction": { ...button, display: "block", margin: "6px 0 0" },

    ".cm-tooltip": {
      border: "1px solid var(--edge)",
      borderRadius: "9px",
      background: "var(--panel)",
      boxShadow: "0 6px 20px #0008",
    },
    ".cm-tooltip.cm-tooltip-autocomplete > ul": { maxHeight: "220px", padding: "4px", font: "var(--mono)" },
    ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "2px 10px", borderRadius: "6px" },
    ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--edge)" },
    ".cm-completionMatchedText": { fontWeight: "bold", textDecoration: "none" },
    ".cm-tooltip.cm-completionInfo": { padding: "0", whiteSpace: "normal" },
    ".card": { maxWidth: "380px", padding: "10px 12px", font: PROSE },
    ".card pre, .card code, .card dd": { margin: "0", color: "var(--teal)", font: "var(--mono)" },
    ".card pre": { whiteSpace: "pre-wrap", overflowWrap: "anywhere" },
    ".card p": { margin: "4px 0 0" },
    ".card dl": { display: "grid", gridTemplateColumns: "1fr 1fr", columnGap: "24px", margin: "8px 0 0" },
    ".card dl > div": { display: "flex", alignItems: "baseline", justifyContent: "space-between", gap: "12px" },
    ".card dt": { color: "var(--muted)" },
    ".card dd": { color: "var(--gold)" },

    ".cm-panels": { background: "var(--ink)", font: PROSE },
    ".cm-panels.cm-panels-bottom": { borderTop: "1px solid var(--edge)" },
    ".cm-button": button,
    ".cm-textfield": { borderRadius: "6px", font: "var(--mono)" },
  },
  { dark: true },
);
