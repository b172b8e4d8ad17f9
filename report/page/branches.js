// The tree of the rival's replies. A branch is filled when it is opened, since play may go round for ever.
import { causeLink, endRemark, make, moveText } from "./board.js";
import { say } from "./data.js";

/** @import { Board, Part, Point, Step } from "./data.js" */

/** @type {Record<string, string>} */
const outcomeSigns = { win: "✓", draw: "=", loss: "✗", open: "?" };

/**
 * @param {HTMLElement} root
 * @param {Board} board
 * @param {(line: number) => Node | string} linkTo
 */
export function growBranches(root, board, linkTo) {
  /**
   * The line behind the strategy's move at a point, or the finding that says why it has none.
   * @param {Point} point
   * @param {Step} [step]
   */
  function credit(point, step) {
    if (!step) return [point.cause ? causeLink(point.cause) : linkTo(point.line)];
    if (!step.isMistake) return [linkTo(point.line)];
    const mistake = make("span", { className: "mistake loss" }, say("mistake", point.value));
    return [mistake, point.cause ? causeLink(point.cause) : linkTo(point.line)];
  }

  /**
   * One move, and the strategy's answer to it where there is only one. All that the row says is about the position
   * after them.
   * @param {Part} part
   * @param {Point} from
   * @param {Step} step
   * @param {number} ply
   * @returns {HTMLElement}
   */
  function branch(part, from, step, ply) {
    const isOurs = ply % 2 === part.side;
    const reached = part.points[step.point];
    const answer = !isOurs && reached?.steps.length === 1 ? reached.steps[0] : undefined;
    const steps = answer ? [step, answer] : [step];
    const last = answer ?? step;
    const point = part.points[last.point];

    const played = steps.map((one, later) => `${"XO"[(ply + later) % 2]}: ${moveText(board, one.move)}`);
    /** @type {(Node | string)[]} */
    const row = [make("code", {}, played.join(" → "))];
    const outcome = point?.outcome ?? "open";
    if (point?.checked) row.push(make("span", { className: outcome }, `${outcomeSigns[outcome]} ${point.games}`));
    if (!point?.ended) row.push(make("small", { className: "worth" }, say("worth", last.after)));
    if (answer || isOurs) row.push(...credit(answer ? reached : from, last));
    const remark = endRemark(part, point);
    if (remark && !point?.cause) row.push(make("small", {}, remark));
    if (point?.isStuck) row.push(...credit(point));

    if (!point || point.steps.length === 0) return make("div", { className: "branch leaf" }, ...row);
    const details = make("details", { className: "branch" }, make("summary", {}, ...row));
    const fill = () => details.append(...point.steps.map((one) => branch(part, point, one, ply + steps.length)));
    details.addEventListener("toggle", fill, { once: true });
    return details;
  }

  for (const part of board.parts) {
    const [start] = part.points;
    const branches = start.steps.map((step) => branch(part, start, step, 0));
    if (branches.length === 1) branches[0].toggleAttribute("open", true);
    if (branches.length === 0) branches.push(make("p", {}, endRemark(part, start), " ", ...credit(start)));
    root.append(make("section", {}, make("h3", {}, part.title), ...branches));
  }
}
