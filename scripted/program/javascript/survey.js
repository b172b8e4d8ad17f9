// What a file's text says about it: its functions, how they are called, and who sets which variable.
"use strict";

const { classAt } = require("./outline");
const values = require("./values");

/** @typedef {import("./outline").Routine} Routine */

const GROWS = /^(push|pop|shift|unshift|splice|add|delete|set)$/;
const HARMLESS = /^(Array|Infinity|Number|Math|new|null|undefined|true|false|fill|from|map|keys|length|split|repeat)$/;
const MAKES_BOARD = /(new|init|cre|make|empty|inicia|cria).*(board|grid|tablero|tabuleiro)/i;
const WAITS = /^(prompt|question|questionInt)$/;

class Survey {
  /**
   * @param {import("./tokens").Tokens} tokens
   * @param {import("./outline").Outline} outline
   * @param {import("./values").Scope} scope
   */
  constructor(tokens, outline, scope) {
    this.tokens = tokens;
    this.outline = outline;
    this.scope = scope;
    this.indexes = [...tokens.all.keys()];
    this.heads = new Set(outline.routines.filter(({ name }) => name).map(({ head }) => head));
  }

  /**
   * Whether it is a variable that outlives a call.
   * @param {number} at
   */
  isShared(at) {
    const home = this.outline.declarer(this.tokens.text(at), at);
    return (
      this.tokens.isVariable(at) && (!home || (this.outline.keepers.has(home) && this.tokens.text(at) in this.scope))
    );
  }

  /**
   * {value} of an expression that has the same one wherever it stands; otherwise {}.
   * @param {number} start @param {number} end
   */
  evaluated(start, end) {
    const { tokens, outline } = this;
    const span = this.indexes.slice(start, end);
    const isKnown = (/** @type {number} */ at) => {
      const text = tokens.text(at);
      if (tokens.at(at).kind !== "name") return !/^(\+\+|--|[-+*]?=)$/.test(text);
      if (HARMLESS.test(text) || (outline.declarer(text, at)?.body ?? -1) > start) return true;
      return tokens.text(at + 1) !== "(" && (tokens.isMember(at) || tokens.text(at + 1) === ":" || this.isShared(at));
    };
    if (span.length === 0 || !span.every(isKnown)) return {};
    try {
      const text = span.map((at) => tokens.text(at)).join(" ");
      return { value: values.encode(new Function("scope", `with(scope)return(${text})`)(this.scope)) };
    } catch {
      return {};
    }
  }

  /** @param {number} start */
  isLiteral(start) {
    const { tokens } = this;
    return this.indexes
      .slice(start, tokens.endOfExpression(start))
      .every((at) => !tokens.isVariable(at) || HARMLESS.test(tokens.text(at)));
  }

  /** @param {number} at */
  useAt(at) {
    const { tokens } = this;
    let start = at;
    while (tokens.isMember(start)) start -= 2;
    const [before, after] = [tokens.text(start - 1), tokens.text(at + 1)];
    if (after === "++" || after === "+=" || (before === "++" && !/^[.[]$/.test(after))) return "up";
    if (after === "--" || after === "-=" || (before === "--" && !/^[.[]$/.test(after))) return "down";
    const sign =
      after === "=" && tokens.text(2 * at - start + 2) === tokens.text(at) ? tokens.text(2 * at - start + 3) : "";
    if (/^[-+]$/.test(sign)) return sign === "+" ? "up" : "down";
    if (after === "=") return this.isLiteral(at + 2) ? "reset" : "set";
    if (/^(let|var)$/.test(before)) return "reset";
    if (/^([*/^|&%]|\|\||&&|\?\?)=$/.test(after)) return "set";
    if (after === "." && GROWS.test(tokens.text(at + 2)) && tokens.text(at + 3) === "(") return "fill";
    let end = at + 1;
    while (tokens.text(end) === "[") end = tokens.after(end);
    return /^(=|[-+]=|\+\+|--)$/.test(tokens.text(end)) ? "fill" : "read";
  }

  /** A field is written with its dot. */
  mentions() {
    const { tokens } = this;
    return this.indexes.flatMap((at) => {
      const isField = tokens.isMember(at) || (tokens.text(at + 1) === "=" && classAt(tokens, tokens.at(at).parent));
      const name = tokens.text(at).replace("#", "_");
      if (this.heads.has(at) || tokens.at(at).kind !== "name") return [];
      const isInner = tokens.isVariable(at) && this.outline.routines.some((routine) => routine.name === name);
      return isField || isInner || this.isShared(at)
        ? [[isField ? `.${name}` : name, tokens.at(at).line, this.useAt(at)]]
        : [];
    });
  }

  /** The containers and strings that it builds from nothing. The empty board is likely among them. */
  literals() {
    const { tokens } = this;
    const starts = this.indexes.filter((at) => /^(=|return|:)$/.test(tokens.text(at - 1)));
    const found = starts.map((at) => this.evaluated(at, tokens.endOfExpression(at)).value);
    for (const [name, make] of Object.entries(this.scope)) {
      try {
        if (MAKES_BOARD.test(name) && values.isCode(make) && !/append|createElement/.test(make))
          found.push(values.encode(make()));
      } catch {
        // Then it makes none.
      }
    }
    return found.filter((value) => typeof value === "string" || Array.isArray(value) || value?.keys);
  }

  /** @param {string} name @param {Routine["parameters"]} parameters */
  signature(name, parameters) {
    const { tokens } = this;
    const calls = this.indexes.filter((at) => name && tokens.are(at, `${name} (`) && !this.heads.has(at));
    const sites = calls.map((at) => {
      const given = tokens.items(at + 1).slice(0, parameters.length);
      const described = given.map(([start, end], i) => [
        parameters[i].name,
        { name: tokens.text(end - 1), ...this.evaluated(start, end) },
      ]);
      return { line: tokens.at(at).line, arguments: Object.fromEntries(described) };
    });
    return { parameters, sites };
  }

  /** The path by which each function can be had, by its place in the outline. */
  paths() {
    /** @type {Map<number, string>} */
    const found = new Map();
    values.walk(this.scope, (path, value) => {
      const number =
        values.isCode(value) && !String(value).startsWith("class")
          ? /\/\*tateti (\d+)/.exec(String(value))?.[1]
          : undefined;
      const known = found.get(Number(number));
      if (number && (!known || known.split(".").length > path.split(".").length)) found.set(Number(number), path);
    });
    return found;
  }

  functions() {
    const { tokens } = this;
    const paths = this.paths();
    return this.outline.routines.flatMap((routine, number) => {
      const owner = values.isCode(this.scope[routine.owner]) ? routine.owner : "";
      const name = owner ? `${owner}.${routine.name}` : (paths.get(number) ?? routine.name);
      const waits = tokens.all.slice(routine.body, routine.end).some(({ text }) => WAITS.test(text));
      const callable = (owner ? routine.name !== "constructor" : paths.has(number)) && !waits;
      const place = { line: tokens.at(routine.head).line, end: tokens.at(routine.end).line };
      return name ? [{ name, ...place, owner, callable, ...this.signature(routine.name, routine.parameters) }] : [];
    });
  }

  classes() {
    const { routines } = this.outline;
    const owners = new Set(routines.map(({ owner }) => owner).filter((name) => values.isCode(this.scope[name])));
    return [...owners].map((name) => {
      const maker = routines.find((one) =>
        one.owner === name ? one.name === "constructor" : !one.owner && one.name === name,
      );
      const instance = Object.keys(this.scope).find(
        (key) => values.isRecord(this.scope[key]) && this.scope[key].constructor === this.scope[name],
      );
      return { name, instance: instance ?? "", ...this.signature(name, maker?.parameters ?? []) };
    });
  }

  /** The lines that give each variable its first value. */
  definitions() {
    const { tokens } = this;
    const targets = this.indexes.filter(
      (at) =>
        (this.isShared(at) || tokens.isMember(at)) &&
        tokens.text(at + 1) === "=" &&
        this.isLiteral(at + 2) &&
        !this.heads.has(at),
    );
    return targets
      .filter((at) => targets.find((other) => tokens.text(other) === tokens.text(at)) === at)
      .map((at) => [tokens.text(at), tokens.at(at).line, tokens.at(tokens.endOfExpression(at + 2) - 1).line]);
  }

  /** Those that its top level sets by chance. */
  drawn() {
    const { tokens } = this;
    const isDrawn = (/** @type {number} */ at) =>
      tokens.all.slice(at, tokens.endOfExpression(at)).some(({ text }) => /random|shuffle/i.test(text));
    return this.indexes
      .filter((at) => this.isShared(at) && !this.heads.has(at) && isDrawn(at))
      .map((at) => tokens.text(at));
  }

  report() {
    return {
      functions: this.functions(),
      classes: this.classes(),
      mentions: this.mentions(),
      unset: [],
      literals: this.literals(),
      definitions: this.definitions(),
    };
  }
}

module.exports = { Survey };
