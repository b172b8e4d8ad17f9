// Counts a program's steps, notes which lines it runs, and can halt it.
"use strict";

const now = performance.now.bind(performance);
const STEPS_PER_LOOK_AT_CLOCK = 1 << 14;

/** @type {number[][]} */
const linesOfBlock = [];
/** By block: the step at which it last ran, or 0. */
let lastVisit = new Float64Array(0);
const state = { steps: 0, nextLook: 0, limit: 0, deadline: 0, block: 0, blockBefore: 0, halted: "" };

/** @param {string} why "input", "exit", "time" or "steps" @returns {never} */
function halt(why) {
  state.halted ||= why;
  state.nextLook = 0; // every block now throws, the handlers too, so no `catch` can keep the program going
  throw new Error("halted");
}

function resume() {
  state.halted = "";
}

/** @param {number} block */
function visit(block) {
  if (++state.steps >= state.nextLook) {
    if (state.halted || state.steps >= state.limit) halt("steps");
    if (now() > state.deadline) halt("time");
    state.nextLook = Math.min(state.limit, state.steps + STEPS_PER_LOOK_AT_CLOCK);
  }
  lastVisit[block] = state.steps;
  state.blockBefore = state.block;
  state.block = block;
}

/** @param {number[]} lines */
function addBlock(lines) {
  if (linesOfBlock.length === lastVisit.length) {
    const larger = new Float64Array(2 * lastVisit.length + 64);
    larger.set(lastVisit);
    lastVisit = larger;
  }
  return linesOfBlock.push(lines) - 1;
}

function reset() {
  linesOfBlock.length = 0;
}

/** @param {number} steps @param {number} seconds */
function start(steps, seconds) {
  Object.assign(state, { steps: 0, nextLook: 0, limit: steps, deadline: now() + 1000 * seconds, block: 0, halted: "" });
  lastVisit.fill(0);
}

/** In the order in which they last ran. */
function linesRun() {
  const blocks = [...linesOfBlock.keys()].filter((block) => lastVisit[block] > 0);
  return blocks.sort((a, b) => lastVisit[a] - lastVisit[b]).flatMap((block) => linesOfBlock[block]);
}

module.exports = { state, halt, resume, visit, addBlock, reset, start, linesRun };
