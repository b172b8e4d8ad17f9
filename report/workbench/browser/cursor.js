// The panel that follows the cursor: its line's board, reading and findings.
import { drawPieces, findAll, findOne, make, moveText } from "../../page/board.js";
import { say } from "../../page/data.js";
import { lineCaption } from "../../page/source.js";
import { byId } from "./words.js";

/** @import { Line } from "@codemirror/state" */
/** @import { Board, Move } from "../../page/data.js" */
/** @import { Check, Exploration, LineUse, Mark } from "./messages.js" */

/** @param {Exploration | null} exploration */
export function showGame(exploration) {
  byId("cursor-board").innerHTML = exploration?.svg ?? "";
  byId("game-name").textContent = exploration?.game ?? "";
  byId("game-rules").innerHTML = exploration?.rules.map(({ html }) => `<p>${html}</p>`).join("") ?? "";
  byId("about-game").hidden = !exploration;
}

/**
 * What the strategy plays after those moves, by its play graph.
 * @param {Board} board
 * @param {Move[]} route
 */
function repliesAfter(board, route) {
  const points = board.parts.find((part) => part.side === route.length % 2)?.points ?? [];
  let point = points.at(0);
  for (const move of route) point = points[point?.steps.find((step) => `${step.move}` === `${move}`)?.point ?? -1];
  return point?.steps.map((step) => step.move) ?? [];
}

/**
 * @param {Board} board
 * @param {LineUse | undefined} use
 */
function drawBoard(board, use) {
  const figure = byId("cursor-board");
  /** @type {Move[]} */
  const route = JSON.parse(use?.route || "[]");
  const replies = use?.route && (use.quality || use.shows_finding) ? repliesAfter(board, route) : [];
  drawPieces(figure, board, route);
  findAll(figure, ".cell").forEach((plate, cell) =>
    plate.classList.toggle(
      "next",
      replies.some(([, to]) => to === cell),
    ),
  );
  for (const [from] of replies) findOne(figure, `[data-cell="${from}"]`)?.classList.add("chosen");
  if (!use?.route) return use?.use ? "" : say("cursor-help");

  const caption = lineCaption(board, use.shown, route, use.shows_finding);
  const moves = replies.map((move) => moveText(board, move)).join(", ");
  return `${caption}. ${moves && say("strategy-plays", moves)}`;
}

/**
 * @param {Line} line
 * @param {{check?: Check, exploration?: Exploration, board?: Board}} known Of the text as it is now.
 * @param {(mark: Mark) => HTMLElement} describe
 */
export function showCursor(line, { check, exploration, board }, describe) {
  const use = exploration?.lines.find((one) => one.line === line.number);
  const reading = check?.readings.find((one) => one.line === line.number);
  const isHere = (/** @type {{from: number}} */ { from }) => from >= line.from && from <= line.to;
  const facts = [];
  if (use?.use) {
    const quality = use.quality ? [" · ", make("span", { className: use.quality.kind }, use.quality.says)] : [];
    facts.push(make("p", { className: "use" }, use.use, ...quality));
  }
  if (reading) facts.push(make("p", {}, `${say("read-as")}: `, make("code", {}, reading.text)));
  if (check?.asides.some(isHere)) facts.push(make("p", {}, say("set-aside")));
  byId("cursor-caption").textContent = board ? drawBoard(board, use) : "";
  byId("cursor-facts").replaceChildren(...facts, ...(check?.marks.filter(isHere).slice(0, 3).map(describe) ?? []));
}
