// Stands in for `Math.random` and the clock. A run's draws follow a tape, so that each outcome can be had.
"use strict";

const meter = require("./meter");

const MOST_REPORTED = 1000;

const state = {
  /** @type {number[]} */
  tape: [],
  /** If not 0, the tape's last so many draws repeat for ever. */
  lap: 0,
  /** The run is halted once it has made all the draws that are reported. */
  brief: false,
  /** Where, among how many, and which. @type {number[][]} */
  draws: [],
  /** Why the draws are not all that the run depends on: "draws" or "clock". */
  unlisted: "",
  seed: 0,
  word: 0,
};

/** @param {{lap?: number, brief?: boolean, seed?: number}} request @param {number[]} tape @param {number} number */
function start({ lap = 0, brief = false, seed = 0 }, tape, number) {
  seed += number;
  Object.assign(state, { tape, lap, brief, draws: [], unlisted: "", seed, word: Math.imul(seed + 1, 0x2c1b3c6d) });
}

/** Decides where the tape does not: a counter, scrambled. */
function luck() {
  let bits = (state.word = (state.word + 0x9e3779b9) | 0);
  for (const odd of [0x85ebca6b, 0xc2b2ae35]) bits = Math.imul(bits ^ (bits >>> 15), odd);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** A number whose use is not understood. */
function anyNumber() {
  state.unlisted ||= "draws";
  return luck();
}

/**
 * A negative site is in a helper, which is a new site at each of its uses.
 * @param {number} site @param {number} count @param {() => number} byLuck
 */
function pick(site, count, byLuck) {
  if (count <= 1) return 0;
  const { tape, lap, draws } = state;
  const at = draws.length;
  const taped = at < tape.length ? tape[at] : lap ? tape[tape.length - lap + ((at - tape.length) % lap)] : -1;
  const value = taped < 0 ? byLuck() : taped % count;
  if (at < MOST_REPORTED) draws.push([site < 0 ? 1000 * meter.state.blockBefore - site : site, count, value]);
  else if (state.brief) meter.halt("steps");
  else state.unlisted ||= "draws";
  return value;
}

/**
 * `Math.random() * scale`, which is about to be rounded at each multiple of `step`.
 * @param {number} site @param {number} step @param {number} scale
 */
function scaled(site, step, scale) {
  if (!(scale >= 0 && scale <= MOST_REPORTED)) return anyNumber() * scale;
  const low = step * pick(site, Math.ceil(scale / step), () => Math.floor((luck() * scale) / step));
  return (low + Math.min(low + step, scale)) / 2;
}

/**
 * `Math.random()`, which is only compared with these, in order.
 * @param {number} site @param {number[]} cuts
 */
function between(site, cuts) {
  const at = pick(site, cuts.length + 1, () => {
    const number = luck();
    return cuts.filter((cut) => cut <= number).length;
  });
  return ((cuts[at - 1] ?? 0) + (cuts[at] ?? 1)) / 2;
}

/**
 * `Math.random()`, which is compared once, with something unknown.
 * @param {number} site
 */
function extreme(site) {
  return pick(site, 2, () => Math.floor(2 * luck())) * (1 - Number.EPSILON);
}

/**
 * Each sample is taken at another time of day.
 * @param {() => number} clock
 */
function shifted(clock) {
  return () => {
    state.unlisted ||= "clock";
    return clock() + ((state.seed * 7919) % 86399) * 1001;
  };
}

function install() {
  const today = shifted(Date.now);
  Math.random = anyNumber;
  Date.now = today;
  globalThis.Date = new Proxy(Date, {
    construct: (date, given) => Reflect.construct(date, given.length > 0 ? given : [today()]),
  });
  performance.now = shifted(performance.now.bind(performance));
  const crypto = require("crypto");
  for (const [owner, names] of /** @type {[any, string[]][]} */ ([
    [crypto, ["randomInt", "randomBytes", "randomUUID", "randomFillSync"]],
    [crypto.webcrypto, ["getRandomValues", "randomUUID"]],
  ]))
    for (const name of names) {
      const draw = owner[name].bind(owner);
      owner[name] = (/** @type {unknown[]} */ ...given) => (anyNumber(), draw(...given));
    }
}

module.exports = { state, start, scaled, between, extreme, anyNumber, install };
