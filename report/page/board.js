// The page's data, and drawing pieces on a board. All analysis was done before the page was written.
/* exported report, say, findOne, findAll, make, moveText, drawPieces */

/** @typedef {[from: number, to: number]} Move A cell of -1 is none. */
/** @typedef {[from: number, to: number, point: number, value: number]} Step A point of -1 is off the map. */
/** @typedef {[kind: number, games: number, value: number, line: number, ended: number, steps: Step[]]} Point */
/** @typedef {{side: number, title: string, points: Point[]}} Part */
/**
 * Numbers in points and steps that stand for words are indices into `phrases`.
 * @typedef {{names: string[], centres: number[][], start: number[][], parts: Part[], phrases: string[]}} Board
 */

/** @type {{labels: Record<string, string>, boards: Board[]}} */
const report = JSON.parse(document.getElementById("data")?.textContent ?? "");

/**
 * @param {string} key
 * @param {...(string | number)} details
 */
function say(key, ...details) {
  return report.labels[key].replace(/\{(\d)\}/g, (_, blank) => String(details[Number(blank)]));
}

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
function findAll(root, selector) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
function findOne(root, selector) {
  return findAll(root, selector)[0];
}

/**
 * Strings among the children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 */
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {Board} board
 * @param {Move | Step} move
 */
function moveText(board, [from, to]) {
  if (to < 0) return say("pass");
  return from < 0 ? board.names[to] : `${board.names[from]}-${board.names[to]}`;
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
 * @param {(Move | Step)[]} moves
 */
function drawPieces(figure, board, moves) {
  const sides = board.start.map((cells) => [...cells]);
  moves.forEach(([from, to], ply) => {
    const cells = sides[ply % 2];
    if (to >= 0) cells[from < 0 ? cells.length : cells.indexOf(from)] = to;
  });
  const pieces = sides.flatMap((cells, side) =>
    cells.map((cell, number) =>
      makeSvg(
        "g",
        { class: `piece ${"xo"[side]}`, transform: `translate(${board.centres[cell].join(" ")})`, "data-cell": `${cell}` },
        makeSvg("circle", { r: "29" }),
        makeSvg("text", {}, "XO"[side], makeSvg("tspan", {}, `${number + 1}`)),
      ),
    ),
  );
  findOne(figure, ".pieces").replaceChildren(...pieces);
  const held = sides.map((cells, side) => `${"XO"[side]}: ${cells.map((cell) => board.names[cell]).join(" ")}`);
  findOne(figure, "svg").setAttribute("aria-label", `${say("board")} ${held.join("; ")}`);
}
