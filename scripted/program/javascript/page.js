// The page that a script gets. The elements that seem to be its cells keep their text, and can be clicked.
"use strict";

const stubs = require("./stubs");

const GLOBALS = `self navigator location history screen console alert confirm prompt _ fetch localStorage sessionStorage
  addEventListener requestAnimationFrame cancelAnimationFrame setInterval clearInterval getComputedStyle confetti swal
  process`.split(/\s+/);
const TEXTS = ["textContent", "innerText", "innerHTML", "value"];
const CELL_WORD = /cell|squar|box|tile|td|field|grid|spot|space|slot|casill|celda|celul|cuadr|case|button|btn|block/i;

/**
 * What a script asks of an element to learn which cell it is.
 * @param {() => number} place @param {number} columns
 */
function attributes(place, columns, first = 0) {
  /** @param {PropertyKey} key */
  const about = (key) => {
    const name = String(key);
    return String(
      /row|fila/i.test(name) ? Math.floor(place() / columns) : /col/i.test(name) ? place() % columns : place() + first,
    );
  };
  return {
    get id() {
      return about("id");
    },
    dataset: new Proxy({}, { get: (_, key) => about(key), set: () => true }),
    getAttribute: about,
  };
}

class Page {
  /** @param {string} text the script's */
  constructor(text) {
    const { cells } = stubs.state;
    /** By cell. @type {unknown[]} */
    this.texts = Array(cells).fill("");
    /** @type {(Function | undefined)[]} */
    this.listeners = Array(cells).fill(undefined);
    /** False where tateti sets some other board, and the texts do not follow the game. */
    this.isKept = true;
    /** The number in the first cell's id. */
    this.first = new RegExp(`\\w[-_]?${cells}["'\`]|["'#]${cells}["']|<=\\s*${cells}\\b`).test(text) ? 1 : 0;
    this.cells = this.texts.map((_, number) => this.element(number));
    this.made = 0;
  }

  /**
   * One that the script makes becomes a cell once it is listened to.
   * @param {number} number -1 until then @returns {any}
   */
  element(number) {
    const read = () => {
      if (!this.isKept || number < 0) stubs.state.consulted ||= "cell.textContent";
      return this.texts[number];
    };
    /** @param {unknown} text */
    const write = (text) => {
      stubs.state.onOutput();
      if (number >= 0) this.texts[number] = String(text);
    };
    /** @param {unknown} kind @param {Function} listener */
    const listen = (kind, listener) => {
      if (kind !== "click" || typeof listener !== "function") return;
      if (number < 0) this.cells[(number = this.made++ % this.cells.length)] = made;
      this.listeners[number] = listener;
    };
    const known = attributes(() => number, stubs.state.columns, this.first);
    for (const name of TEXTS) Object.defineProperty(known, name, { get: read, set: write });
    Object.defineProperty(known, "onclick", { set: listen.bind(null, "click") });
    const both = (/** @type {unknown} */ text) => (text === undefined ? read() : (write(text), made));
    const click = (/** @type {Function | undefined} */ listener) =>
      listener ? listen("click", listener) : this.click(number);
    Object.assign(known, { addEventListener: listen, on: listen, click, text: both, html: both, val: both });
    const made = stubs.stub("cell", known);
    return made;
  }

  /** @param {number} number */
  click(number) {
    const target = this.cells[number];
    this.listeners[number]?.call(target, stubs.stub("event", { target, currentTarget: target, srcElement: target }));
  }

  /**
   * The cell with an id such as `b5`; otherwise any element.
   * @param {unknown} selector
   */
  one(selector) {
    const digits = String(selector).match(/\d/g) ?? [];
    const isNamed =
      /^#?\w?\d+$/.test(String(selector)) ||
      (CELL_WORD.test(String(selector)) && !/score|player/i.test(String(selector)));
    return (isNamed && digits.length === 1 && this.cells[Number(digits[0]) - this.first]) || stubs.stub("element");
  }

  /** @param {unknown} selector */
  all(selector) {
    return CELL_WORD.test(String(selector)) ? this.cells : stubs.stub("elements");
  }

  /** @param {any} selector */
  jQuery(selector) {
    if (typeof selector === "function" && !stubs.stubs.has(selector)) return stubs.later(selector);
    if (typeof selector !== "string") return this.cells.includes(selector) ? selector : stubs.stub("$()");
    if (/\d/.test(selector) || !CELL_WORD.test(selector)) return this.one(selector);
    /** @param {unknown[]} given */
    const on = (...given) => this.cells.forEach((cell) => cell.on(given[0], given.at(-1)));
    return stubs.stub("$()", {
      on,
      click: (/** @type {unknown} */ listener) => on("click", listener),
      eq: (/** @type {number} */ at) => this.cells[at],
    });
  }

  /** @returns {Record<string, unknown>} */
  globals() {
    const [one, all] = [this.one.bind(this), this.all.bind(this)];
    const document = stubs.stub("document", {
      getElementById: one,
      querySelector: one,
      querySelectorAll: all,
      getElementsByClassName: all,
      getElementsByTagName: all,
      createElement: () => this.element(-1),
    });
    const $ = stubs.stub("$", {}, this.jQuery.bind(this));
    const clearTimeout = (/** @type {number} */ timer) => stubs.state.timers.delete(timer);
    const known = { setTimeout: stubs.later, setImmediate: stubs.later, clearTimeout, document, $, jQuery: $ };
    return {
      ...Object.fromEntries(GLOBALS.map((name) => [name, stubs.stub(name)])),
      ...known,
      window: stubs.stub("window", known),
    };
  }
}

/**
 * A click, as the event or as the element, for a handler that tateti calls by name.
 * @param {number} number @param {number} place
 */
function clickOn(number, place) {
  const target = stubs.stub(
    "event.target",
    attributes(() => place, stubs.state.columns, number - place),
  );
  return stubs.stub(
    "event",
    Object.assign(
      attributes(() => place, stubs.state.columns, number - place),
      { target, currentTarget: target },
    ),
  );
}

module.exports = { Page, clickOn };
