// A game against the strategy, which is a walk through its play graph.
/* global say, findOne, findAll, make, moveText, drawPieces */
/* exported startPlay */

/**
 * @param {HTMLElement} root
 * @param {Board} board
 * @param {(line: number) => HTMLElement | null} sourceLine
 */
function startPlay(root, board, sourceLine) {
  const figure = findOne(root, "figure");
  const sides = /** @type {HTMLSelectElement} */ (findOne(root, "select"));
  const showValues = /** @type {HTMLInputElement} */ (findOne(root, "input"));
  let part = board.parts[0];
  /** @type {Step[]} */
  let game = [];
  let picked = -1;
  /** @type {HTMLElement | null} */
  let followed = null;

  /**
   * @param {number} plies
   * @returns {Point | undefined} Nothing past the edge of the map.
   */
  const pointAfter = (plies) => part.points[plies === 0 ? 0 : game[plies - 1][2]];
  const strategyToMove = () => game.length % 2 === part.side;
  const openSteps = () => pointAfter(game.length)?.[5] ?? [];

  function statusText() {
    const point = pointAfter(game.length);
    if (!point) return say("off-map");
    const outcome = board.phrases[point[0]];
    if (point[4]) return say(outcome === "win" ? "strategy-wins" : outcome === "loss" ? "you-win" : "drawn");
    if (strategyToMove()) return say("strategy-stuck");
    const last = game.at(-1);
    const reply = last ? `${say("strategy-plays", moveText(board, last))} ` : "";
    return reply + say("your-move", "XO"[1 - part.side]);
  }

  /** Shows the line behind the strategy's last move, or the one that is blamed for its having none. */
  function followLine() {
    const stuck = strategyToMove() && !pointAfter(game.length)?.[4];
    const turn = stuck ? game.length : game.length - (strategyToMove() ? 2 : 1);
    followed?.classList.remove("following");
    followed = turn < 0 ? null : sourceLine(pointAfter(turn)?.[3] ?? 0);
    followed?.classList.add("following");
    const copy = followed ? findAll(followed, "b, code").map((element) => element.cloneNode(true)) : [];
    findOne(root, ".following-line").replaceChildren(...(followed ? [make("p", {}, ...copy)] : []));
  }

  function draw() {
    drawPieces(figure, board, game);
    findOne(figure, `[data-cell="${picked}"]`)?.classList.add("chosen");
    findOne(root, ".status").textContent = statusText();
    findOne(root, ".moves").replaceChildren(...game.map((step) => make("li", {}, moveText(board, step))));
    const buttons = openSteps().map((step) => {
      const value = showValues.checked ? [make("small", {}, board.phrases[step[3]])] : [];
      return make("button", { type: "button", onclick: () => advance(step) }, moveText(board, step), ...value);
    });
    const hadFocus = findOne(root, ".choices").contains(document.activeElement);
    findOne(root, ".choices").replaceChildren(...buttons);
    if (hadFocus) (buttons[0] ?? findOne(root, "[data-do=restart]")).focus({ preventScroll: true });
    followLine();
  }

  /** @param {Step} [step] The person's move. */
  function advance(step) {
    if (step) game.push(step);
    const answers = strategyToMove() ? openSteps() : [];
    if (answers.length > 0) game.push(answers[Math.floor(Math.random() * answers.length)]);
    picked = -1;
    draw();
  }

  function restart() {
    part = board.parts[sides.selectedIndex];
    game = [];
    advance();
  }

  figure.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target).closest(".piece, .cell");
    if (!target) return;
    const cell = Number(target.getAttribute("data-cell") ?? findAll(figure, ".cell").findIndex((one) => one === target));
    const step = openSteps().find(([from, to]) => from === picked && to === cell);
    picked = openSteps().some(([from]) => from === cell) ? cell : -1;
    if (step) advance(step);
    else draw();
  });
  findOne(root, "[data-do=undo]").addEventListener("click", () => {
    game = game.slice(0, Math.max(1 - part.side, game.length - (strategyToMove() ? 1 : 2)));
    advance();
  });
  findOne(root, "[data-do=restart]").addEventListener("click", restart);
  sides.append(...board.parts.map((one) => make("option", {}, say(one.side === 0 ? "strategy-first" : "strategy-second"))));
  sides.addEventListener("change", restart);
  showValues.addEventListener("change", draw);
  restart();
}
