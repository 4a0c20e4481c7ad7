// The list under the editor: what `splatank check` would say.

/** @import { Diagnostic, Report } from "../game/questions.js" */

import { byId, element } from "../dom.js";

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/**
 * @param {Report} report
 * @param {(diagnostic: Diagnostic) => void} onChoose
 */
export function showFindings({ errors, warnings, diagnostics }, onChoose) {
  const counts = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")];
  const summary = byId("summary", HTMLElement);
  summary.textContent = counts.filter(Boolean).join(" and ") || "No errors: ready to play";
  summary.className = errors ? "error" : warnings ? "warning" : "";

  const items = diagnostics.map((diagnostic) => {
    const { severity, line, column, message, help } = diagnostic;
    const button = element(
      "button",
      severity,
      element("span", "place", `${line}:${column}`),
      element("span", "message", `${severity}: ${message}`),
      element("span", "help", help ? `help: ${help}` : ""),
    );
    button.addEventListener("click", () => onChoose(diagnostic));
    return element("li", "", button);
  });
  byId("diagnostics", HTMLElement).replaceChildren(...items);
}
