// The list under the editor: what `splatank check` would say.

/** @import { Diagnostic, Fix, Report } from "../game/questions.js" */

import { byId, element } from "../dom.js";

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/**
 * @param {Report} report
 * @param {{ onChoose: (diagnostic: Diagnostic) => void, onFix: (fix: Fix) => void }} listeners
 */
export function showFindings({ errors, warnings, diagnostics }, { onChoose, onFix }) {
  const counts = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")];
  const summary = byId("summary", HTMLElement);
  summary.textContent = counts.filter(Boolean).join(" and ") || "No errors: ready to play";
  summary.className = errors ? "error" : warnings ? "warning" : "";

  const items = diagnostics.map((diagnostic) => {
    const { severity, line, column, message, help, fix } = diagnostic;
    const button = element(
      "button",
      "finding",
      element("span", "place", `${line}:${column}`),
      element("span", "message", `${severity}: ${message}`),
      element("span", "help", help ? `help: ${help}` : ""),
    );
    button.addEventListener("click", () => onChoose(diagnostic));
    if (!fix) return element("li", severity, button);
    const mend = element("button", "fix", fix.title);
    mend.addEventListener("click", () => onFix(fix));
    return element("li", severity, button, mend);
  });
  byId("diagnostics", HTMLElement).replaceChildren(...items);
}
