// What a program gets in place of its libraries, its keyboard, its timers and its saved games.
"use strict";

const meter = require("./meter");

const HARMLESS_MODULES = /^(node:)?(assert|events|path|util|url|os|crypto|perf_hooks|string_decoder)(\/|$)/;
const CONTENT = /^(value|checked|textContent|innerText|innerHTML|className|selectedIndex|src|disabled)$/;
const QUESTION = /\.(hasClass|contains|includes|is|getAttribute|hasAttribute|hasChildNodes|matches)$/;
const GETTER = /\.(val|text|html)$/;
/** What a page shows of past games has no say in a move. */
const SCORE = /score|points|wins|placar|punt[ao]/i;
const WAITS_FOR_PLAYER = /(^prompt|readline-sync.*|prompt-sync\(\)|\.question)$/;
const READY = /^(DOMContentLoaded|load|ready)$/;
const MOST_TIMERS = 200;

/** Each stub, and whether it stands for something that the page holds. @type {WeakMap<object, boolean>} */
const stubs = new WeakMap();
const state = {
  /** As many as a stub seems to hold. */
  cells: 0,
  columns: 0,
  /** The first thing that the run read from the page. */
  consulted: "",
  onOutput: () => {},
  /** @type {Map<number, {call: Function, delay: number}>} */
  timers: new Map(),
  lastTimer: 0,
};

/** @param {unknown} call */
function later(call, delay = 0, /** @type {unknown[]} */ ...given) {
  if (typeof call === "function")
    state.timers.set(++state.lastTimer, { call: () => call.apply(stub("window"), given), delay });
  return state.lastTimer;
}

/** Runs the timer that is due first. False if there is none, or they never end. */
function runTimer() {
  const [next] = [...state.timers].sort((a, b) => a[1].delay - b[1].delay);
  if (!next || next[0] > MOST_TIMERS) return false;
  state.timers.delete(next[0]);
  state.onOutput();
  next[1].call();
  return true;
}

/** @param {string} name */
function content(name) {
  if (!SCORE.test(name)) state.consulted ||= name;
  const read = stub(name);
  stubs.set(read, true);
  return read;
}

/**
 * Takes any call, and has any member, with those that are `known` as given.
 * @param {string} name @param {Record<PropertyKey, unknown>} known @param {Function} [call] @returns {any}
 */
function stub(name, known = {}, call = undefined) {
  name = name.slice(-60);
  const made = new Proxy(function () {}, {
    get(_, key) {
      if (Object.hasOwn(known, key)) return known[key];
      if (key === Symbol.iterator) return () => Array(state.cells).fill(made).values();
      if (key === Symbol.toPrimitive) return () => "";
      if (typeof key === "symbol" || key === "then" || key === "firstChild" || key === "lastChild") return undefined;
      if (key === "length") return state.cells;
      return CONTENT.test(key) ? content(`${name}.${key}`) : stub(`${name}.${key}`);
    },
    set(_, key, value) {
      if (Object.getOwnPropertyDescriptor(known, key)?.set) known[key] = value;
      if (key === "onload" && name === "window") later(value);
      state.onOutput();
      return true;
    },
    apply(_, __, given) {
      if (call) return call(...given);
      if (WAITS_FOR_PLAYER.test(name) && !given.some((one) => typeof one === "function")) meter.halt("input");
      if (name === "process.exit") meter.halt("exit");
      if (name.endsWith("Storage.getItem")) return null;
      if (name.endsWith(".ready") || READY.test(typeof given[0] === "string" ? given[0] : ""))
        for (const one of given) if (!stubs.has(one)) later(one);
      state.onOutput();
      const reads = QUESTION.test(name) || (GETTER.test(name) && given.length === 0);
      return reads ? content(`${name}()`) : stub(`${name}()`);
    },
    construct: () => stub(name),
  });
  stubs.set(made, false);
  return made;
}

/**
 * Functions are called on trial, many times over, so none of them may touch the author's files.
 * @param {string} name
 */
function library(name) {
  if (HARMLESS_MODULES.test(name)) return require(name);
  if (!/^(node:)?fs$/.test(name)) return stub(name, { default: undefined });
  const fs = require("fs");
  /** @param {string | number} file @param {BufferEncoding} encoding */
  const readFileSync = (file, encoding) =>
    file === 0 || file === "/dev/stdin" ? meter.halt("input") : fs.readFileSync(file, encoding);
  return stub(name, { readFileSync, existsSync: fs.existsSync, default: undefined });
}

module.exports = { state, stubs, stub, library, later, runTimer };
