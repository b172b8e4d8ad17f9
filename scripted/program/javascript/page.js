// The page that a script gets. There is no HTML, so its cells are known by the selectors that ask for them.
"use strict";

const { Element, CELL_WORD, identity, isClickListener } = require("./elements");
const stubs = require("./stubs");

const GLOBALS = `self navigator location history screen console alert confirm prompt _ fetch localStorage sessionStorage
  addEventListener requestAnimationFrame cancelAnimationFrame setInterval clearInterval getComputedStyle confetti swal
  process`.split(/\s+/);
const MAY_BE_CELL = /field|grid|spot|space|slot|case|button|btn|block|board|tablero|tabuleiro/i;
const HOLDS_CELLS = /^(document|body)$|board|grid|table|tabuleiro|container|field|game/i;
const CONTROL = /reset|start|again|new|rein|score|player|mode|level|diff|choose|choice|select|option|modal|message/i;

/** @param {string} selector */
function namesCells(selector) {
  return (CELL_WORD.test(selector) || MAY_BE_CELL.test(selector)) && !CONTROL.test(selector);
}

/**
 * What stands before the number in a cell's id, as in `"#box" + i` or `getElementById("c5")`.
 * @param {string} text
 */
function prefixIn(text) {
  const ids = text.matchAll(/(?:ById\(\s*["'`]|["'`]#)([a-z][a-z_-]*)(?:["']\s*\+|\$\{|\d["'`])/gi);
  return [...ids].map((match) => match[1]).find((prefix) => prefix.length < 3 || namesCells(prefix)) ?? "";
}

class Page {
  /** @param {string} text the script's */
  constructor(text) {
    const { cells } = stubs.state;
    const blank = () => Array(cells).fill("");
    /** Each cell's text, its classes, and whether it is disabled. @type {Record<string, string[]>} */
    this.aspects = { $page: blank(), $classes: blank(), $disabled: blank() };
    /** By cell, and last those of what holds the cells; each by its text. @type {Map<string, Function>[]} */
    this.listeners = Array.from({ length: cells + 1 }, () => new Map());
    /** The board that tateti sets, or "". The rest of the page then does not follow the game. */
    this.board = "";
    /** The attributes that change during a game. @type {Set<string>} */
    this.changing = new Set();
    this.prefix = prefixIn(text);
    /** The number in the first cell's id. */
    this.first = new RegExp(`\\w[-_]?${cells}["'\`]|["'#]${cells}["']|<=\\s*${cells}\\b|<\\s*${cells + 1}\\b`).test(
      text,
    )
      ? 1
      : 0;
    /** @type {any[]} */
    this.cells = blank().map((_, place) => new Element(this, place).stub);
    /** @type {Element | undefined} */
    this.newest = undefined;
    this.made = 0;
    this.clicked = this.cells[0];
    const finders = { getElementById: this.one.bind(this), createElement: this.create.bind(this) };
    this.document = stubs.stub("document", { ...this.holder("document"), ...finders });
  }

  /** @param {string} aspect */
  isKept(aspect) {
    return this.board === "" || this.board === aspect;
  }

  /**
   * Cells are made in reading order.
   * @param {Element} element
   */
  adopt(element) {
    const place = this.made++ % this.cells.length;
    this.cells[place] = element.stub;
    return place;
  }

  takesClicks() {
    return this.listeners.slice(0, -1).every(({ size }) => size > 0) || this.listeners[this.cells.length].size > 0;
  }

  /** @param {number} place */
  click(place) {
    const target = (this.clicked = this.cells[place]);
    const event = stubs.stub("event", { target, currentTarget: target, srcElement: target });
    for (const listener of [...this.listeners[place].values(), ...this.listeners[this.cells.length].values()])
      listener.call(target, event);
  }

  /**
   * A click for a handler that tateti calls by name. It serves as the event and as the element.
   * @param {number | number[]} name the cell as the script may number it @param {number} place
   */
  clickOn(name, place) {
    const cell = (this.clicked = this.cells[place]);
    /** @param {PropertyKey} key */
    const getAttribute = (key) => identity(key, place, [name].flat().join(""));
    const dataset = new Proxy({}, { get: (_, key) => getAttribute(key) });
    /** @param {Record<PropertyKey, unknown>} own @param {any} rest */
    const over = (own, rest) => new Proxy(rest, { get: (_, key) => (Object.hasOwn(own, key) ? own[key] : rest[key]) });
    const renamed = { id: this.prefix + getAttribute("id"), dataset, getAttribute };
    const target = name === place + this.first ? cell : over(renamed, cell);
    const event = over({ target, currentTarget: target, srcElement: target }, target);
    for (const made of [target, event]) stubs.stubs.set(made, false);
    return event;
  }

  /**
   * What may hold the cells, and listen for them.
   * @param {string} selector
   */
  holder(selector) {
    /** @param {unknown[]} given */
    const on = (...given) => {
      const listener = given.findLast((one) => typeof one === "function");
      const holds = HOLDS_CELLS.test(selector) && !CONTROL.test(selector) && !/btn|button/i.test(selector);
      if (isClickListener(given[0], listener) && (typeof given[1] === "string" ? namesCells(given[1]) : holds))
        this.listeners[this.cells.length].set(String(listener), listener);
      else stubs.stub(selector).addEventListener(...given);
    };
    const [one, all] = [this.one.bind(this), this.all.bind(this)];
    return {
      on,
      addEventListener: on,
      querySelector: one,
      querySelectorAll: all,
      getElementsByTagName: all,
      getElementsByClassName: all,
    };
  }

  /**
   * The cell with an id such as `b5` or `cell-1-2`; otherwise any element.
   * @param {unknown} given
   */
  one(given) {
    const selector = String(given);
    const { columns } = stubs.state;
    const digits = (selector.match(/\d/g) ?? []).map(Number);
    const isPair = digits.length === 2 && digits[1] < columns;
    const place = isPair ? digits[0] * columns + digits[1] : digits.length === 1 ? digits[0] - this.first : -1;
    const isNamed = /^#?[a-z]{0,2}[-_]?\d([-_,c]?\d)?$|^\[data-/i.test(selector) || namesCells(selector);
    return (isNamed && !/:nth/.test(selector) && this.cells[place]) || stubs.stub(selector, this.holder(selector));
  }

  /**
   * A selector that picks cells by their state cannot be answered.
   * @param {unknown} selector
   */
  all(selector) {
    if (!namesCells(String(selector))) return stubs.stub("elements");
    if (/:(not|empty|contains)|\w\.\w+$/.test(String(selector))) stubs.state.consulted ||= String(selector);
    return this.cells;
  }

  /** @param {any} selector */
  jQuery(selector) {
    if (typeof selector === "function" && !stubs.stubs.has(selector)) return stubs.later(selector);
    if (typeof selector !== "string")
      return typeof selector?.closest === "function" && !stubs.stubs.has(selector.closest)
        ? selector
        : stubs.stub("$()", this.holder(selector === this.document ? "document" : ""));
    if (/\d|^#[\w-]+$|^</.test(selector) || !namesCells(selector)) return this.one(selector);
    const cells = this.all(selector);
    /** @param {unknown[]} given */
    const on = (...given) => (cells.forEach((/** @type {any} */ cell) => cell.on(given[0], given.at(-1))), found);
    /** @param {Function} visit */
    const each = (visit) => (
      cells.every((/** @type {unknown} */ cell, /** @type {number} */ at) => visit.call(cell, at, cell) !== false),
      found
    );
    const eq = (/** @type {number} */ at) => cells[at];
    const click = (/** @type {unknown} */ listener) => on("click", listener);
    /** @type {unknown} */
    const found = stubs.stub("$()", {
      ...cells,
      on,
      one: on,
      bind: on,
      click,
      each,
      eq,
      get: eq,
      index: cells.indexOf.bind(cells),
    });
    return found;
  }

  /** @param {unknown} tag */
  create(tag) {
    this.newest = new Element(this, -1);
    if (tag === "td") this.newest.becomeCell();
    return this.newest.stub;
  }

  /** @returns {Record<string, unknown>} */
  globals() {
    const $ = stubs.stub("$", {}, this.jQuery.bind(this));
    const clearTimeout = (/** @type {number} */ timer) => stubs.state.timers.delete(timer);
    const event = stubs.stub("event", Object.defineProperty({}, "target", { get: () => this.clicked }));
    const known = {
      setTimeout: stubs.later,
      setImmediate: stubs.later,
      clearTimeout,
      document: this.document,
      event,
      $,
      jQuery: $,
    };
    const window = stubs.stub("window", known);
    return { ...Object.fromEntries(GLOBALS.map((name) => [name, stubs.stub(name)])), ...known, window };
  }
}

module.exports = { Page };
