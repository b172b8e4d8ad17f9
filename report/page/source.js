// From a line of the strategy to its board: that of its finding, or else the first on which it is used.
import { drawPieces, findAll, findOne, moveText } from "./board.js";
import { say } from "./data.js";

/** @import { Board, Move } from "./data.js" */

/**
 * @param {Board} board
 * @param {string | number} line
 * @param {Move[]} route
 * @param {boolean} showsFinding
 */
export function lineCaption(board, line, route, showsFinding) {
  const details = [line, route.map((move) => moveText(board, move)).join(" ")];
  return showsFinding
    ? say(route.length > 0 ? "line-shows-after" : "line-shows-at-start", ...details)
    : say(route.length > 0 ? "line-after" : "line-at-start", ...details);
}

/**
 * @param {HTMLElement} root
 * @param {Board} board
 */
export function linkSource(root, board) {
  const figure = findOne(root, "figure");
  const lines = findAll(root, "[data-route]");

  /** @param {HTMLElement | null} line One without a board takes the last line's away. */
  function select(line) {
    for (const one of lines) one.ariaCurrent = one === line ? "true" : null;
    figure.hidden = line?.dataset.route === undefined;
    if (!line?.dataset.route) return;
    for (const one of lines) one.tabIndex = one === line ? 0 : -1;
    /** @type {Move[]} */
    const route = JSON.parse(line.dataset.route);
    drawPieces(figure, board, route);
    const number = findOne(line, "b").textContent ?? "";
    findOne(figure, "figcaption").textContent = lineCaption(board, number, route, "finding" in line.dataset);
  }

  function selectTarget() {
    const line = document.getElementById(location.hash.slice(1));
    if (line?.matches(".listing p") && root.contains(line)) select(line);
  }

  findOne(root, ".listing").addEventListener("click", (event) =>
    select(/** @type {Element} */ (event.target).closest("p")),
  );
  lines.forEach((line, number) => {
    line.tabIndex = number === 0 ? 0 : -1;
    line.addEventListener("focus", () => select(line));
    line.addEventListener("keydown", (event) => {
      if (event.key === "Escape") select(null);
      const next = { ArrowUp: lines[number - 1], ArrowDown: lines[number + 1] }[event.key];
      if (!next) return;
      event.preventDefault();
      next.focus();
    });
  });
  findOne(figure, "button").addEventListener("click", () => select(null));
  window.addEventListener("hashchange", selectTarget);
  selectTarget();
}
