// The tree of the rival's replies. A branch is filled when it is opened, since play may go round for ever.
/* global say, make, moveText */
/* exported growBranches */

/** @type {Record<string, string>} */
const outcomeSigns = { win: "✓", draw: "=", loss: "✗", open: "?" };

/**
 * @param {HTMLElement} root
 * @param {Board} board
 * @param {(line: number) => Node | string} linkTo
 */
function growBranches(root, board, linkTo) {
  /**
   * One move, and the strategy's answer to it where there is only one.
   * @param {Part} part
   * @param {Step} step
   * @param {number} ply
   * @returns {HTMLElement}
   */
  function branch(part, step, ply) {
    const played = make("code", {}, `${"XO"[ply % 2]}: ${moveText(board, step)}`);
    if (step[2] < 0) return make("div", { className: "branch leaf" }, played, make("small", {}, say("off-map")));
    const [kind, games, value, line, ended, steps] = part.points[step[2]];
    const ourTurn = (ply + 1) % 2 === part.side;
    const answered = ourTurn && steps.length === 1 && steps[0][2] >= 0;
    if (answered) played.append(` → ${"XO"[part.side]}: ${moveText(board, steps[0])}`);
    const outcome = board.phrases[kind];
    const row = [played, make("span", { className: outcome }, `${outcomeSigns[outcome]} ${board.phrases[games]}`)];
    const remark = ended ? "" : steps.length === 0 ? `${say("no-move")}; ${board.phrases[value]}` : board.phrases[value];
    const label = [...row, make("small", {}, remark), linkTo(line)];

    const next = answered ? part.points[steps[0][2]][5] : steps;
    if (next.length === 0) return make("div", { className: "branch leaf" }, ...label);
    const details = make("details", { className: "branch" }, make("summary", {}, ...label));
    const fill = () => details.append(...next.map((one) => branch(part, one, ply + (answered ? 2 : 1))));
    details.addEventListener("toggle", fill, { once: true });
    return details;
  }

  for (const part of board.parts) {
    const branches = part.points[0][5].map((step) => branch(part, step, 0));
    if (branches.length === 1) branches[0].toggleAttribute("open", true);
    root.append(make("h3", {}, part.title), ...(branches.length > 0 ? branches : [say("no-move")]));
  }
}
