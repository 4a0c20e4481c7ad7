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
 * @property {{ fields: { name: string }, answer: Solution }} solve
 */

/** @typedef {"editor" | "game"} View */
/** @typedef {{ name: string, files: [string, number][] | null, has_others: boolean }} Delivery */
/** @typedef {{ name: string, text: string }} Example */
/** @typedef {{ examples: Example[], max_file_bytes: number }} Catalogue */
/** @typedef {{ errors: number, warnings: number, diagnostics: Diagnostic[] }} Report */
/** @typedef {{ verdict: string, seed: number, hash: string }} Solution */

/**
 * @typedef {object} Diagnostic
 * @property {"error" | "warning"} severity
 * @property {number} line Counted from 1.
 * @property {number} column Counted from 1, in code points.
 * @property {number} width How many code points are marked.
 * @property {string} message
 * @property {string | null} help
 */
