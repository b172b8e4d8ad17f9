// From a line of the source to the first board on which it runs.
/* global say, findOne, findAll, moveText, drawPieces */
/* exported linkSource */

/**
 * @param {HTMLElement} root
 * @param {Board} board
 */
function linkSource(root, board) {
  const figure = findOne(root, "figure");
  const lines = findAll(root, "[data-route]");

  /** @param {HTMLElement} line */
  function select(line) {
    /** @type {Move[]} */
    const route = JSON.parse(line.dataset.route ?? "[]");
    const number = findOne(line, "b").textContent ?? "";
    for (const one of lines) {
      one.ariaCurrent = one === line ? "true" : null;
      one.tabIndex = one === line ? 0 : -1;
    }
    drawPieces(figure, board, route);
    const moves = route.map((move) => moveText(board, move)).join(" ");
    findOne(figure, "figcaption").textContent = say(route.length > 0 ? "line-after" : "line-at-start", number, moves);
    figure.hidden = false;
  }

  lines.forEach((line, number) => {
    line.addEventListener("click", () => select(line));
    line.addEventListener("focus", () => select(line));
    line.addEventListener("keydown", (event) => {
      const next = { ArrowUp: lines[number - 1], ArrowDown: lines[number + 1] }[event.key];
      if (!next) return;
      event.preventDefault();
      next.focus();
    });
  });
  if (lines.length > 0) select(lines[0]);
}
