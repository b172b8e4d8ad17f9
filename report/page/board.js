// Making elements, and drawing pieces on a board.
import { say } from "./data.js";

/** @import { Board, Cause, Move, Part, Point } from "./data.js" */

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
export function findAll(root, selector) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
export function findOne(root, selector) {
  return findAll(root, selector)[0];
}

/**
 * Strings among the children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {Board} board
 * @param {Move} move
 */
export function moveText(board, [from, to]) {
  if (to < 0) return say("pass");
  return from < 0 ? board.names[to] : `${board.names[from]}-${board.names[to]}`;
}

/** @param {Cause} cause */
export function causeLink(cause) {
  return make("a", { href: `#${cause.anchor}` }, cause.says);
}

/**
 * Why a game that has not ended goes no further on this page; "" if it does.
 * @param {Part} part
 * @param {Point | undefined} point
 */
export function endRemark(part, point) {
  if (!point) return say(part.isCut ? "off-map" : "unchecked");
  if (point.isStuck) return say("no-move");
  return point.checked ? "" : say("unchecked");
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
function makeSvg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * Shows the board inside `figure` as it stands after some moves.
 * @param {HTMLElement} figure
 * @param {Board} board
 * @param {Move[]} moves
 * @param {number[][]} won The lines that those moves complete.
 */
export function drawPieces(figure, board, moves, won = []) {
  const sides = board.start.map((cells) => [...cells]);
  moves.forEach(([from, to], ply) => {
    const cells = sides[ply % 2];
    if (to >= 0) cells[from < 0 ? cells.length : cells.indexOf(from)] = to;
  });
  const pieces = sides.flatMap((cells, side) =>
    cells.map((cell, number) =>
      makeSvg(
        "g",
        {
          class: `piece ${"xo"[side]}`,
          transform: `translate(${board.centres[cell].join(" ")})`,
          "data-cell": `${cell}`,
        },
        makeSvg("circle", { r: "29" }),
        makeSvg("text", {}, "XO"[side], makeSvg("tspan", {}, `${number + 1}`)),
      ),
    ),
  );
  const bands = won.map((cells) =>
    makeSvg("polygon", { class: "won", points: cells.map((cell) => board.centres[cell].join(",")).join(" ") }),
  );
  findOne(figure, ".pieces").replaceChildren(...bands, ...pieces);
  findAll(figure, ".cell").forEach((plate, cell) => plate.classList.toggle("covered", sides.flat().includes(cell)));
  const held = sides.map((cells, side) => `${"XO"[side]}: ${cells.map((cell) => board.names[cell]).join(" ")}`);
  findOne(figure, "svg").setAttribute("aria-label", `${say("board")} ${held.join("; ")}`);
}
