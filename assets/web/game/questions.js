// The types of the questions that src/web.rs answers.

/**
 * @typedef {object} Questions
 * @property {{ fields: {}, answer: null }} start-game
 * @property {{ fields: {}, answer: null }} start-playground
 * @property {{ fields: { view: View }, answer: null }} show
 * @property {{ fields: { fresh: boolean }, answer: null }} edit
 * @property {{ fields: {}, answer: Catalogue }} catalogue
 * @property {{ fields: {}, answer: { files: number, bytes: number } }} pack-limits
 * @property {{ fields: { name: string, why: string }, answer: null }} drop-failed
 * @property {{ fields: Delivery, answer: null }} drop
 * @property {{ fields: {}, answer: { text: string } | { problem: string } }} decode
 * @property {{ fields: { name: string }, answer: Report }} load
 * @property {{ fields: { query: object }, answer: unknown }} language
 * @property {{ fields: { name: string }, answer: null }} solve
 * @property {{ fields: {}, answer: Progress | Solution }} solve-on
 */

/**
 * What `language` can be asked about a text. Places count UTF-16 units from its start.
 * @typedef {object} Queries
 * @property {{ fields: Span, answer: [Span, string][] }} colours
 * @property {{ fields: { at: number }, answer: { typed: Span, choices: Choice[] } }} completion
 * @property {{ fields: { at: number }, answer: { span: Span, help: Help } | null }} hover
 * @property {{ fields: { at: number }, answer: Span[] }} definitions
 * @property {{ fields: { at: number }, answer: Span | { problem: string } }} renamable
 * @property {{ fields: { at: number, name: string }, answer: Change[] | { problem: string } }} rename
 * @property {{ fields: {}, answer: string | null }} title
 * @property {{ fields: { title: string }, answer: { text: string } | { problem: string } }} retitle
 */

/** @typedef {"editor" | "game"} View */
/** @typedef {{ name: string, files: [string, number][] | null, has_others: boolean }} Delivery */
/** @typedef {{ name: string, text: string }} Example */
/** @typedef {{ examples: Example[], max_file_bytes: number }} Catalogue */
/** @typedef {{ errors: number, warnings: number, diagnostics: Diagnostic[] }} Report */
/** @typedef {{ verdict: string, seed: number, hash: string }} Solution */
/** @typedef {{ seconds: number, kills: number }} Progress */
/** @typedef {{ from: number, to: number }} Span */
/** @typedef {Span & { insert: string }} Change */
/** @typedef {{ title: string, change: Change }} Fix */
/** @typedef {{ code: string, meaning: string, facts: [string, string][] }} Help */
/** @typedef {{ word: string, colour: string, help: Help, snippet: string | null }} Choice */

/**
 * @typedef {object} Diagnostic
 * @property {"error" | "warning"} severity
 * @property {number} line Counted from 1.
 * @property {number} column Counted from 1, in code points.
 * @property {Span} span
 * @property {string} message
 * @property {string | null} help
 * @property {Fix | null} fix
 */
