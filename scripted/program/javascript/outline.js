// The functions of a file, and the variables that each one declares.
"use strict";

/** @typedef {import("./tokens").Tokens} Tokens */
/**
 * @typedef {object} Routine
 * @property {string} name
 * @property {string} owner the class of which it is a method
 * @property {{name: string, optional: boolean}[]} parameters
 * @property {number} head its first token that may name it
 * @property {number} body its `{`, or the first token of its expression
 * @property {number} end its last token
 * @property {Set<string>} locals
 * @property {Routine | undefined} outer
 */

const CONTROLS = /^(if|for|while|switch|catch|with|await)$/;

/**
 * The class whose body this bracket opens.
 * @param {Tokens} tokens @param {number} open
 */
function classAt(tokens, open) {
  for (let at = open - 1; at >= open - 6 && tokens.text(open) === "{" && !/^[;{})]$/.test(tokens.text(at)); at--)
    if (tokens.text(at) === "class") return tokens.text(tokens.isVariable(at + 1) ? at + 1 : at - 2);
  return "";
}

/**
 * The function whose body starts here, if one does.
 * @param {Tokens} tokens @param {number} body
 */
function routineAt(tokens, body) {
  const isArrow = tokens.text(body - 1) === "=>";
  const close = body - (isArrow ? 2 : 1);
  const open = tokens.text(close) === ")" ? tokens.at(close).mate : close;
  if (!isArrow && (!tokens.are(close, ") {") || CONTROLS.test(tokens.text(open - 1)))) return undefined;
  let head = open - 1;
  if (isArrow || tokens.text(head) === "function") {
    while (/^(function|async)$/.test(tokens.text(head))) head--;
    head = /^[=:]$/.test(tokens.text(head)) ? head - 1 : open;
  }
  const starts = open === close ? [[open, open + 1]] : tokens.items(open);
  const isStatic = tokens.text(head - 1) === "static" || tokens.are(head - 2, "static async");
  const inClass = isStatic ? "" : classAt(tokens, tokens.at(head).parent);
  return /** @type {Routine} */ ({
    name: head === open ? "" : tokens.text(head).replace("#", "_"),
    owner: tokens.are(head - 3, ". prototype .") ? tokens.text(head - 4) : inClass,
    parameters: starts.map(([start, end]) => ({
      name: tokens.text(start),
      optional: tokens.text(start) === "..." || (end > start + 1 && tokens.text(tokens.after(start)) === "="),
    })),
    head,
    body,
    end: tokens.text(body) === "{" ? tokens.at(body).mate : tokens.endOfExpression(body) - 1,
    locals: new Set(starts.flatMap(([start]) => namesBound(tokens, start))),
    outer: undefined,
  });
}

/**
 * A name, or all those of a pattern.
 * @param {Tokens} tokens @param {number} start
 */
function namesBound(tokens, start) {
  const names = [];
  for (let at = start; at < tokens.after(start); at++) if (tokens.isVariable(at)) names.push(tokens.text(at));
  return names;
}

/** @param {Tokens} tokens @param {number} at */
function namesDeclared(tokens, at) {
  if (tokens.isMember(at)) return [];
  if (/^(function|class)$/.test(tokens.text(at))) return tokens.isVariable(at + 1) ? [tokens.text(at + 1)] : [];
  if (tokens.are(at, "catch (")) return namesBound(tokens, at + 1);
  if (tokens.text(at) === "import" && !/^[.(]$/.test(tokens.text(at + 1))) {
    const names = [];
    while (++at < tokens.all.length && tokens.at(at).kind !== "string")
      if (tokens.isVariable(at) && !/^(as|from)$/.test(tokens.text(at))) names.push(tokens.text(at));
    return names;
  }
  const names = [];
  if (/^(let|const|var)$/.test(tokens.text(at)))
    do {
      names.push(...namesBound(tokens, at + 1));
      at = tokens.endOfExpression(at + 1);
    } while (tokens.text(at) === ",");
  return names;
}

class Outline {
  /** @param {Tokens} tokens */
  constructor(tokens) {
    /** @type {Routine} */
    this.top = {
      name: "",
      owner: "",
      parameters: [],
      head: -1,
      body: -1,
      end: Infinity,
      locals: new Set(),
      outer: undefined,
    };
    /** @type {Routine[]} */
    this.routines = [];
    /** The innermost function at each token. @type {Routine[]} */
    this.around = [];
    /** Those whose variables outlive a call, in the functions that they hold. */
    this.keepers = new Set([this.top]);
    let current = this.top;
    for (let at = 0; at < tokens.all.length; at++) {
      while (at > current.end) current = current.outer ?? this.top;
      const routine = routineAt(tokens, at);
      if (routine) {
        routine.outer = current;
        const isReturned = [1, 2, 3].some((back) => /^(return|=>)$/.test(tokens.text(routine.head - back)));
        const listens = /^(addEventListener|on|click)$/.test(tokens.text(tokens.at(routine.head).parent - 1));
        if (routine.name || listens || (isReturned && tokens.text(routine.head - 1) !== "(")) this.keepers.add(current);
        if (tokens.are(routine.head - 2, "this .")) routine.owner = current.owner || current.name;
        this.routines.push((current = routine));
        this.around.fill(routine, routine.name ? routine.head + 1 : routine.head);
      }
      this.around.push(current);
      for (const name of namesDeclared(tokens, at)) current.locals.add(name);
    }
  }

  /**
   * The function that declares a name, as seen from a token.
   * @param {string} name @param {number} at
   */
  declarer(name, at) {
    /** @type {Routine | undefined} */
    let routine = this.around[at];
    while (routine && !routine.locals.has(name)) routine = routine.outer;
    return routine;
  }
}

module.exports = { Outline, classAt, CONTROLS };
