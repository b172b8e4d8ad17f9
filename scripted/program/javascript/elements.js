// An element that may be a cell of the board. It answers to the DOM's methods and to jQuery's.
"use strict";

const stubs = require("./stubs");

/** @typedef {import("./page").Page} Page */

const CELL_WORD = /cell|squar|\bbox|tile|\btd\b|casill|celda|celul|cuadr|quadr/i;
const CHAINED = "css off unbind one show hide fadeIn fadeOut animate removeAttr stop delay".split(" ");

/**
 * What a script asks of an element to learn which cell it is.
 * @param {PropertyKey} key @param {number} place @param {string} number as the script counts
 */
function identity(key, place, number) {
  const { columns } = stubs.state;
  if (/row|fila|linha/i.test(String(key))) return String(Math.floor(place / columns));
  return /col(?!or)/i.test(String(key)) ? String(place % columns) : number;
}

/**
 * `data-cell-index` and `cellIndex` are one attribute.
 * @param {PropertyKey} key
 */
function attributeName(key) {
  return String(key)
    .replace(/^data-|-/g, "")
    .toLowerCase();
}

class Element {
  /** @param {Page} page @param {number} place -1 for one that the script makes, until it turns out to be a cell */
  constructor(page, place) {
    this.page = page;
    this.place = place;
    /** What it holds until then. @type {Record<string, string>} */
    this.early = {};
    /** @type {Map<string, string>} */
    this.attributes = new Map();
    const known = this.methods();
    /** @param {string} name @param {() => unknown} get @param {(value: unknown) => void} set */
    const define = (name, get, set) => Object.defineProperty(known, name, { get, set });
    for (const name of ["textContent", "innerText", "innerHTML", "value"])
      define(name, this.read.bind(this, "$page"), this.setText.bind(this));
    define("id", this.attribute.bind(this, "id"), this.setAttribute.bind(this, "id"));
    define("className", this.read.bind(this, "$classes"), this.setAttribute.bind(this, "class"));
    define(
      "disabled",
      () => this.read("$disabled") !== "",
      (is) => this.write("$disabled", is ? "yes" : ""),
    );
    define("onclick", () => null, this.listen.bind(this, "click"));
    this.stub = stubs.stub("cell", known);
  }

  /** @param {string} aspect */
  read(aspect) {
    if (this.place < 0 || !this.page.isKept(aspect)) stubs.state.consulted ||= `cell.${aspect.slice(1)}`;
    return this.page.aspects[aspect][this.place];
  }

  /** @param {string} aspect @param {string} value */
  write(aspect, value) {
    stubs.state.onOutput();
    if (this.place < 0) this.early[aspect] = value;
    else if (this.page.isKept(aspect)) this.page.aspects[aspect][this.place] = value;
  }

  /**
   * Markup around a letter is dropped. A picture is its markup.
   * @param {unknown} text
   */
  setText(text) {
    const whole = String(text ?? "");
    this.write("$page", whole.replace(/<[^>]*>/g, "") || whole);
  }

  classes() {
    return (this.place < 0 ? (this.early.$classes ?? "") : this.page.aspects.$classes[this.place]).split(" ");
  }

  /**
   * A class that all cells have is left out, so that an empty cell has none.
   * @param {unknown[]} names
   */
  setClasses(names) {
    const all = [...new Set(names.join(" ").split(" "))].filter(Boolean);
    if (all.some((name) => CELL_WORD.test(name) && !/row|wrap|container|board/i.test(name))) this.becomeCell();
    this.write("$classes", all.filter((name) => !/^\w*$/.test(name) || !CELL_WORD.test(name)).join(" "));
  }

  /** @param {unknown} name */
  hasClass(name) {
    return (
      (/^\w*$/.test(String(name)) && CELL_WORD.test(String(name))) ||
      this.read("$classes")?.split(" ").includes(String(name))
    );
  }

  /** @param {PropertyKey} key */
  attribute(key) {
    const name = attributeName(key);
    if (name === "class") return this.read("$classes");
    const given = this.attributes.get(name);
    if (given !== undefined) return given;
    if (this.page.changing.has(name) || this.place < 0) stubs.state.consulted ||= `cell.${name}`;
    return (name === "id" ? this.page.prefix : "") + identity(key, this.place, String(this.place + this.page.first));
  }

  /**
   * Only what an element is given as it is made is kept: later changes would outlive their game.
   * @param {PropertyKey} key @param {unknown} value
   */
  setAttribute(key, value) {
    const name = attributeName(key);
    if (name === "class") this.setClasses([value]);
    else if (this.page.newest === this) this.attributes.set(name, String(value));
    else this.page.changing.add(name);
    return true;
  }

  becomeCell() {
    if (this.place >= 0) return;
    this.place = this.page.adopt(this);
    for (const aspect of Object.keys(this.page.aspects)) this.write(aspect, this.early[aspect] ?? "");
  }

  /** @param {unknown} kind @param {unknown} listener */
  listen(kind, listener) {
    if (!isClickListener(kind, listener)) return;
    // A button that is made with a caption is no cell.
    if ((this.early.$page ?? "").trim().length < 3) this.becomeCell();
    this.page.listeners[this.place]?.set(String(listener), listener);
  }

  /** @returns {Record<string, unknown>} */
  methods() {
    /** @param {(...given: any[]) => unknown} action */
    const chained =
      (action) =>
      (/** @type {unknown[]} */ ...given) => (action(...given), this.stub);
    const add = chained((...names) => this.setClasses([...this.classes(), ...names]));
    const remove = chained((...names) => {
      const gone = names.join(" ").split(" ");
      this.setClasses(names.length > 0 ? this.classes().filter((name) => !gone.includes(name)) : []);
    });
    const setText = chained((text) => this.setText(text));
    const text = (/** @type {unknown} */ given) => (given === undefined ? this.read("$page") : setText(given));
    const [get, set] = [this.attribute.bind(this), this.setAttribute.bind(this)];
    const attr = (/** @type {string} */ key, /** @type {unknown} */ value) =>
      value === undefined ? get(key) : chained(set)(key, value);
    const [on, hasClass] = [chained(this.listen.bind(this)), this.hasClass.bind(this)];
    return {
      ...Object.fromEntries(CHAINED.map((name) => [name, () => this.stub])),
      ...{
        text,
        html: text,
        val: text,
        empty: () => setText(""),
        append: (/** @type {unknown} */ more) => (typeof more === "string" ? setText(more) : this.stub),
      },
      ...{
        addClass: add,
        removeClass: remove,
        hasClass,
        classList: stubs.stub("classList", { add, remove, contains: hasClass }),
      },
      ...{
        attr,
        getAttribute: get,
        setAttribute: set,
        dataset: new Proxy({}, { get: (_, key) => get(key), set: (_, key, value) => set(key, value) }),
      },
      ...{ on, one: on, bind: on, addEventListener: on, closest: () => this.stub, index: () => this.place },
      data: (/** @type {string} */ key, /** @type {unknown} */ value) =>
        value === undefined ? Number(get(key)) : attr(key, value),
      click: (/** @type {unknown} */ listener) => (listener ? on("click", listener) : this.page.click(this.place)),
    };
  }
}

/** @param {unknown} kind @param {unknown} listener @returns {listener is Function} */
function isClickListener(kind, listener) {
  return /\bclick\b/.test(String(kind)) && typeof listener === "function" && !stubs.stubs.has(listener);
}

module.exports = { Element, CELL_WORD, identity, isClickListener };
