// Brings each file's part of the page to life.
/* global report, say, findOne, findAll, make, animateWitness, growBranches, startPlay, linkSource */

document.body.classList.add("scripted");
for (const file of findAll(document, "[data-board]")) {
  const board = report.boards[Number(file.dataset.board)];
  /** @param {number} line */
  const sourceLine = (line) => document.getElementById(`${file.id}-line-${line}`);
  /** @param {number} line */
  const linkTo = (line) => (sourceLine(line) ? make("a", { href: `#${sourceLine(line)?.id}` }, say("line", line)) : "");

  for (const figure of findAll(file, ".witness")) animateWitness(figure, board);
  if (board.parts.length === 0) continue;
  growBranches(findOne(file, ".branches"), board, linkTo);
  startPlay(findOne(file, ".play"), board, sourceLine);
  for (const source of findAll(file, ".source")) linkSource(source, board);
}
