// Brings each file's part of the page to life.
import { findAll, findOne, make } from "./board.js";
import { growBranches } from "./branches.js";
import { readBoard, say, useLabels } from "./data.js";
import { startPlay } from "./play.js";
import { linkSource } from "./source.js";
import { animateWitness } from "./witness.js";

/** @import { PackedBoard } from "./data.js" */

/** @type {{labels: Record<string, string>, boards: PackedBoard[]}} */
const report = JSON.parse(document.getElementById("data")?.textContent ?? "");

useLabels(report.labels);
document.body.classList.add("scripted");
for (const file of findAll(document, "[data-board]")) {
  const board = readBoard(report.boards[Number(file.dataset.board)]);
  /** @param {number} line */
  const sourceLine = (line) => document.getElementById(`${file.id}-line-${line}`);
  /** @param {number} number */
  const linkTo = (number) => {
    const line = sourceLine(number);
    return line ? make("a", { href: `#${line.id}` }, say("line", findOne(line, "b").textContent ?? "")) : "";
  };

  for (const figure of findAll(file, ".witness")) animateWitness(figure, board);
  if (board.parts.length === 0) continue;
  growBranches(findOne(file, ".branches"), board, linkTo);
  startPlay(findOne(file, ".play"), board, sourceLine);
  for (const source of findAll(file, ".source")) linkSource(source, board);
}
