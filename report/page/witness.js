// Stepping through the game that shows a finding.
import { drawPieces, findAll, findOne, make } from "./board.js";
import { say } from "./data.js";

/** @import { Board, Move } from "./data.js" */

/**
 * @param {HTMLElement} figure
 * @param {Board} board
 */
export function animateWitness(figure, board) {
  /** @type {Move[]} */
  const moves = JSON.parse(figure.dataset.moves ?? "[]");
  if (moves.length === 0) return;
  /** @type {number[][]} */
  const won = JSON.parse(figure.dataset.won ?? "[]");
  const moment = Number(figure.dataset.moment);
  const repeats = figure.dataset.repeats;
  const items = findAll(figure, ".moves li");
  const back = make("button", { type: "button", ariaLabel: say("previous") }, "‹");
  const forward = make("button", { type: "button", ariaLabel: say("next") }, "›");
  const counter = make("span", { role: "status" });
  let shown = moment;

  /** @param {number} count */
  function show(count) {
    // The end of an endless game is the position at which its loop began.
    if (count > moves.length && repeats !== undefined) count = Number(repeats) + 1;
    shown = Math.max(0, Math.min(moves.length, count));
    drawPieces(figure, board, moves.slice(0, shown), shown === moves.length ? won : []);
    findOne(figure, ".marks").style.visibility = shown === moment ? "" : "hidden";
    items.forEach((item, ply) => {
      item.classList.toggle("later", ply >= shown);
      item.ariaCurrent = ply + 1 === shown ? "step" : null;
    });
    counter.textContent = `${shown} / ${moves.length}`;
  }

  back.addEventListener("click", () => show(shown - 1));
  forward.addEventListener("click", () => show(shown + 1));
  items.forEach((item, ply) => item.addEventListener("click", () => show(ply + 1)));
  figure.addEventListener("keydown", (event) => {
    const target = { ArrowLeft: shown - 1, ArrowRight: shown + 1, Home: 0, End: moves.length }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    show(target);
  });
  figure.tabIndex = 0;
  figure.ariaLabel = say("witness");
  figure.append(make("div", { className: "stepper" }, back, counter, forward));
  show(moment);
}
