// JavaScript as tokens with their brackets matched. Node has no parser to offer, and this is enough.
"use strict";

/**
 * @typedef {object} Token
 * @property {string} text
 * @property {"name" | "number" | "string" | "sign" | "none"} kind
 * @property {number} start
 * @property {number} line
 * @property {boolean} opensLine
 * @property {number} mate the bracket that matches it, or -1
 * @property {number} parent the bracket that holds it, or -1
 */

const SKIPPED = /(?:\s+|\/\/.*|^#!.*|\/\*[^]*?\*\/)*/y;
const TEMPLATE = /[`}](?:\\[^]|\$(?!\{)|[^\\`$])*(?:`|\$\{)/y;
const REGEX = /\/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n])+\/\w*/y;
/** @type {[Token["kind"], RegExp][]} */
const PATTERNS = [
  ["name", /[#$_\p{ID_Start}][$\p{ID_Continue}]*/uy],
  ["number", /(?:\d[\w]*\.?\d*|\.\d+)(?:e[+-]?\d+)?/y],
  ["string", /"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'/y],
  ["sign", /=>|\.\.\.|\?\.(?!\d)|\+\+|--|[=!]==?|(?:\*\*|&&|\|\||\?\?|<<|>>>?|[-+*/%&|^<>])=?|[^]/y],
];
const KEYWORDS = new Set(
  `async await break case catch class const continue default delete do else export extends false finally for function
  if import in instanceof let new null of return static super switch this throw true try typeof undefined var void
  while with yield arguments`.split(/\s+/),
);
/** @type {Token} */
const NONE = { text: "", kind: "none", start: 0, line: 0, opensLine: true, mate: -1, parent: -1 };

/**
 * Whether an expression can end with it.
 * @param {Token} token
 */
function endsValue(token) {
  if (token.kind === "name") return !KEYWORDS.has(token.text) || /^(this|null|true|false|undefined)$/.test(token.text);
  return token.kind === "sign"
    ? /^([)\]}]|\+\+|--)$/.test(token.text)
    : token.kind !== "none" && !token.text.endsWith("${");
}

class Tokens {
  /** @param {string} text */
  constructor(text) {
    /** @type {Token[]} */
    this.all = [];
    /** @type {number[]} */
    const open = [];
    let at = 0;
    let line = 1;
    /** @param {RegExp} pattern */
    const take = (pattern) => {
      pattern.lastIndex = at;
      const found = pattern.exec(text)?.[0] ?? "";
      at += found.length;
      line += found.match(/\r\n?|\n/g)?.length ?? 0;
      return found;
    };
    for (;;) {
      const lineBefore = line;
      take(SKIPPED);
      if (at >= text.length) break;
      const token = { ...NONE, start: at, line, opensLine: line > lineBefore };
      const resumes = text[at] === "}" && this.text(open.at(-1) ?? -1).endsWith("${");
      const isRegex = text[at] === "/" && !endsValue(this.at(this.all.length - 1));
      token.kind = "string";
      token.text = text[at] === "`" || resumes ? take(TEMPLATE) : isRegex ? take(REGEX) : "";
      for (const [kind, pattern] of PATTERNS) if (!token.text) Object.assign(token, { kind, text: take(pattern) });
      if (resumes || /^[)\]}]$/.test(token.text)) {
        token.mate = open.pop() ?? -1;
        if (token.mate >= 0) this.all[token.mate].mate = this.all.length;
      }
      token.parent = open.at(-1) ?? -1;
      if (/^[([{]$|\$\{$/.test(token.text)) open.push(this.all.length);
      this.all.push(token);
    }
  }

  /** @param {number} index */
  at(index) {
    return this.all[index] ?? NONE;
  }

  /** @param {number} index */
  text(index) {
    return this.at(index).text;
  }

  /**
   * Whether these texts stand one after another from `index`.
   * @param {number} index @param {string} texts
   */
  are(index, texts) {
    return texts.split(" ").every((text, i) => this.text(index + i) === text);
  }

  /**
   * A name that is no keyword, member or key.
   * @param {number} index
   */
  isVariable(index) {
    const isKey = this.text(index + 1) === ":" && /^[{,]$/.test(this.text(index - 1));
    return this.at(index).kind === "name" && !KEYWORDS.has(this.text(index)) && !this.isMember(index) && !isKey;
  }

  /** @param {number} index */
  isMember(index) {
    return /^\??\.$/.test(this.text(index - 1));
  }

  /**
   * The token after this one, or after all that it opens.
   * @param {number} index
   */
  after(index) {
    while (this.at(index).mate > index) index = this.at(index).mate;
    return index + 1;
  }

  /**
   * A new line starts a statement where nothing could carry on the last one.
   * @param {number} index
   */
  breaksOff(index) {
    const token = this.at(index);
    const isInfix = /^(in|instanceof|of)$/.test(token.text);
    return token.opensLine && token.kind === "name" && !isInfix && endsValue(this.at(index - 1));
  }

  /**
   * The token after the expression that starts here.
   * @param {number} index
   */
  endOfExpression(index) {
    const start = index;
    while (
      index < this.all.length &&
      !/^[,;)\]}]/.test(this.text(index)) &&
      (index === start || !this.breaksOff(index))
    )
      index = this.after(index);
    return index;
  }

  /**
   * The token after a name, number or bracket and its members, such as `free[0].length`.
   * @param {number} index
   */
  endOfChain(index) {
    for (index = this.after(index); /^[.([]$/.test(this.text(index));)
      index = this.text(index) === "." ? index + 2 : this.after(index);
    return index;
  }

  /**
   * The stretches between the commas inside a bracket.
   * @param {number} open @returns {[number, number][]}
   */
  items(open) {
    const found = [];
    for (let start = open + 1, end = start; start < this.at(open).mate; start = end + 1) {
      for (end = start; end < this.at(open).mate && this.text(end) !== ",";) end = this.after(end);
      found.push(/** @type {[number, number]} */ ([start, end]));
    }
    return found;
  }
}

module.exports = { Tokens };
