// The requests that the C++ side takes, and its answers. Text may have `code` in backticks; `Html` is already escaped.

/** @import { PackedBoard } from "../../page/data.js" */

/** @typedef {string} Html */
/** @typedef {{name: string, bytes: Uint8Array<ArrayBuffer>}} RawFile */
/** @typedef {{from: number, to: number}} Range In the editor's text. */
/** @typedef {Range & {insert: string}} Edit */
/**
 * @typedef {object} Settings
 * @property {string | RawFile} game A built-in one, a rules file, or "" for the one that the text names.
 * @property {Record<string, string | true>} flags As on the command line, without their dashes.
 */
/**
 * @typedef {object} Request
 * @property {Settings} [settings]
 * @property {RawFile} [file] As it was opened.
 * @property {string} [text] What the editor has made of it.
 * @property {{file: RawFile, text: string}} [pinned]
 * @property {RawFile[]} [files] A class's.
 * @property {"html" | "json"} [format]
 * @property {boolean} [isSafe]
 * @property {boolean} [isShort]
 */

/** @typedef {{failure: string, line: number}} Failure */
/** @typedef {{says: string, isSafe: boolean, edits: Edit[] | null}} Fix It has no edits if it needs other fixes. */
/**
 * @typedef {Range & {severity: "error" | "warning" | "note", anchor: string, title: string, says: string,
 *   fix: Fix | null}} Mark
 */
/**
 * @typedef {object} Check
 * @property {string} state A class of the report's style sheet.
 * @property {string} verdict
 * @property {{state: string, says: string, games: string}[]} sides
 * @property {{says: string, game: string, heading: string} | null} hint That it seems to be for another game, and the
 *   line that says so, if it is a script.
 * @property {string[]} remarks
 * @property {Mark[]} marks
 * @property {{line: number, text: string}[]} readings
 * @property {Range[]} asides
 */
/**
 * @typedef {object} LineUse As source_context.cpp makes it.
 * @property {number} line
 * @property {number} shown In a workbook, its row.
 * @property {string} text
 * @property {string | false} route The JSON of its moves.
 * @property {boolean} shows_finding
 * @property {string | false} use
 * @property {{kind: string, says: string} | false} quality
 */
/**
 * @typedef {{findings: Html, branches: Html, play: Html, game: string, rules: {html: Html}[], svg: Html,
 *   board: PackedBoard, lines: LineUse[]}} Exploration
 */
/** @typedef {{state: string, summary: string, example: string, html: Html, board: PackedBoard}} Comparison */
/** @typedef {{text: string, says: string[], file?: RawFile}} Rewrite With a file if the text needs another name. */
/** @typedef {{files: RawFile[], archive?: string, says?: string[]}} Download */
/** @typedef {{text: string, kind: "text" | "document" | "workbook"}} Opened */
/** @typedef {{version: string, labels: Record<string, Record<string, string>>, games: string[], mostBytes: number}} About */

/**
 * @typedef {{about: About, open: Opened, rules: {name: string}, check: Check, explore: Exploration, compare: Comparison, fix: Rewrite,
 *   complete: Rewrite, save: Download, report: Download, card: Download, roster: {html: Html}, grades: Download,
 *   reports: Download}} Answers By the name of the job.
 */

export {};
