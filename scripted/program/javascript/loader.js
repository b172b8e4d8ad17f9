// Runs a file as a page or as Node would, until it waits for the player.
"use strict";

const fs = require("fs");
const path = require("path");
const vm = require("vm");
const dice = require("./dice");
const meter = require("./meter");
const { Outline } = require("./outline");
const { Page } = require("./page");
const { rewrite, showing } = require("./rewrite");
const stubs = require("./stubs");
const { Tokens } = require("./tokens");

/** @typedef {import("./values").Scope} Scope */
/** @typedef {[string, () => any, (value: any) => void]} Accessor */

const MOST_VARIABLES = 2000;
const P5_MATH = /^(abs|ceil|floor|max|min|pow|round|sqrt)$/;

/**
 * The names that a file uses and never declares: those that it sets, and the rest.
 * @param {Tokens} tokens @param {Outline} outline
 */
function undeclared(tokens, outline) {
  const uses = [...tokens.all.keys()].filter((at) => tokens.isVariable(at) && !outline.declarer(tokens.text(at), at));
  const set = new Set(uses.filter((at) => /^(=|of|in)$/.test(tokens.text(at + 1))).map((at) => tokens.text(at)));
  const names = [...new Set(uses.map((at) => tokens.text(at)))].filter(
    (name) => name[0] !== "#" && !(name in globalThis),
  );
  return { set: names.filter((name) => set.has(name)), read: names.filter((name) => !set.has(name)) };
}

/**
 * p5's `random`.
 * @param {any} one @param {number} [other]
 */
function sketchRandom(one, other) {
  if (Array.isArray(one)) return one[Math.floor(dice.scaled(-1, 1, one.length))];
  return other === undefined ? dice.anyNumber() * (one ?? 1) : one + dice.anyNumber() * (other - one);
}

/**
 * A p5 sketch takes hundreds of names from its library.
 * @param {string[]} names
 */
function sketchGlobals(names) {
  /** @param {string} name */
  const value = (name) =>
    name === "random" ? sketchRandom : P5_MATH.test(name) ? Reflect.get(Math, name) : stubs.stub(name);
  return Object.fromEntries(names.map((name) => [name, value(name)]));
}

/**
 * The page may load libraries, such as `new Audio()` or `gsap.to()`. A misspelt function stays an error.
 * @param {Tokens} tokens @param {string[]} names
 */
function libraryGlobals(tokens, names) {
  const isPage = names.includes("document") || names.includes("$");
  /** @param {string} name */
  const isLibrary = (name) =>
    tokens.all.some(
      (token, at) => token.text === name && (tokens.text(at - 1) === "new" || tokens.text(at + 1) === "."),
    );
  return Object.fromEntries(names.filter((name) => isPage && isLibrary(name)).map((name) => [name, stubs.stub(name)]));
}

class Program {
  /** @param {string} file @param {string} text */
  constructor(file, text) {
    this.page = new Page(text);
    this.file = file;
    /** All its variables. Where two have one name, the second is `name@2`. @type {Scope} */
    this.scope = {};
    /** Its own, by path. @type {Map<string, {exports: any}>} */
    this.modules = new Map();
    /** What the top level threw. @type {{text: string, line: number}[]} */
    this.stumbles = [];
    /** Libraries that it did not get. @type {string[]} */
    this.missing = [];
    this.loading = true;
    meter.reset();
  }

  /** @param {Accessor[]} accessors @param {Scope} scope */
  show(accessors, scope = this.scope) {
    for (const [name, get, set] of Object.keys(scope).length < MOST_VARIABLES ? accessors : []) {
      let key = name;
      for (let copy = 2; Object.hasOwn(scope, key); copy++) key = `${name}@${copy}`;
      // A constant cannot be set, and a variable of an inner block cannot be seen.
      const attempt = (/** @type {(value?: any) => any} */ access) => (/** @type {any} */ value) => {
        try {
          return access(value);
        } catch {
          return undefined;
        }
      };
      const read = /** @type {() => any} */ (attempt(get));
      Object.defineProperty(scope, key, { get: read, set: attempt(set), enumerable: true });
    }
  }

  /**
   * Throws only a `SyntaxError`.
   * @param {string} file @param {string} text @param {string} [adapter]
   */
  load(file, text, adapter = "") {
    const lines = text.split(/\r\n?|\n/).length;
    text += `\n${adapter}`;
    const tokens = new Tokens(text);
    const outline = new Outline(tokens);
    const names = undeclared(tokens, outline);
    const isModule =
      file.endsWith(".mjs") || tokens.all.some((one) => one.parent < 0 && /^(import|export)$/.test(one.text));
    const module = { exports: {} };
    this.modules.set(file, module);
    const isSketch = outline.top.locals.has("setup") && names.read.includes("createCanvas");
    /** @type {Scope} */
    const globals = {
      ...(isSketch ? sketchGlobals(names.read) : {}),
      ...libraryGlobals(tokens, names.read),
      ...this.page.globals(),
      module,
      exports: module.exports,
    };
    Object.assign(globals, {
      __dirname: path.dirname(file),
      __filename: file,
      __tateti: this.hooks(isModule ? module : undefined),
    });
    globals.require = (/** @type {string} */ name) => this.require(file, name);
    const implicit = isModule ? [] : names.set.filter((name) => !(name in globals));
    const head =
      (isModule ? '"use strict";' : "") + implicit.map((name) => `var ${name};`).join("") + showing(implicit);
    const body = rewrite(text, tokens, outline, file === this.file);
    const awaits = tokens.all.some((one, at) => one.text === "await" && outline.around[at] === outline.top);
    const code = `${head}return(${awaits ? "async " : ""}function(){${body}\n})()`;
    const run = vm.compileFunction(code, Object.keys(globals), { filename: file });
    if (file === this.file) this.lines = lines;
    this.attempt(() => run(...Object.values(globals)));
    if (isSketch) this.attempt(() => this.scope.setup());
    return { tokens, outline, module };
  }

  /**
   * What the rewritten text calls. An ES module exports all of its top level.
   * @param {{exports: any}} [module]
   */
  hooks(module) {
    const isLoading = () => this.loading;
    let calls = 0;
    return {
      visit: meter.visit,
      scaled: dice.scaled,
      between: dice.between,
      extreme: dice.extreme,
      get loading() {
        return isLoading();
      },
      show: (/** @type {Accessor[]} */ accessors) => {
        this.show(accessors);
        if (module && ++calls === 2) this.show(accessors, module.exports);
      },
      setDefault: (/** @type {{exports: any}} */ { exports }, /** @type {() => any} */ get) =>
        this.show([["default", get, () => {}]], exports),
    };
  }

  /** @param {() => unknown} action */
  attempt(action) {
    try {
      action();
    } catch (error) {
      this.stumble(error);
    }
  }

  /** @param {unknown} error */
  stumble(error) {
    if (/^(input|exit)$/.test(meter.state.halted)) meter.resume();
    else if (!(error instanceof Error && error.message === "halted") || meter.state.halted)
      this.stumbles.push(this.trouble(error));
  }

  /**
   * The program's other files are loaded as it is.
   * @param {string} from @param {string} name
   */
  require(from, name) {
    if (!name.startsWith(".")) {
      if (!require("module").isBuiltin(name)) this.missing.push(name);
      return stubs.library(name);
    }
    const file = ["", ".js", ".mjs", ".cjs", ".json"]
      .map((ending) => path.resolve(path.dirname(from), name + ending))
      .find((one) => fs.statSync(one, { throwIfNoEntry: false })?.isFile());
    if (!file || !/\.([mc]?js|json)$/.test(file)) {
      this.missing.push(name);
      return stubs.stub(name, { default: undefined });
    }
    if (!this.modules.has(file)) {
      const text = fs.readFileSync(file, "utf8");
      if (file.endsWith(".json")) this.modules.set(file, { exports: JSON.parse(text) });
      else this.load(file, text);
    }
    return this.modules.get(file)?.exports;
  }

  /**
   * An exception, and the last line of the file on its way.
   * @param {unknown} error
   */
  trouble(error) {
    const stack = error instanceof Error ? String(error.stack) : "";
    const lines = stack
      .split(`${this.file}:`)
      .slice(1)
      .map((rest) => parseInt(rest));
    const line = lines.find((one) => one <= (this.lines ?? one)) ?? 0;
    return { text: Buffer.from(String(error).slice(0, 300)).toString(), line };
  }
}

module.exports = { Program };
