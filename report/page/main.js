// Brings each file's part of the page to life.
/* global readBoard, say, findOne, findAll, make, animateWitness, growBranches, startPlay, linkSource */

document.body.classList.add("scripted");
for (const file of findAll(document, "[data-board]")) {
  const board = readBoard(Number(file.dataset.board));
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
