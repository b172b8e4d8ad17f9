// A file's text as the body of a function that is metered and shows its variables. Every line keeps its number.
"use strict";

const { followedDraw } = require("./draws");
const meter = require("./meter");
const { CONTROLS } = require("./outline");

/** @typedef {import("./tokens").Tokens} Tokens */
/** @typedef {import("./outline").Outline} Outline */
/** @typedef {import("./draws").Replacement} Replacement */

const CARRIES_ON = /^(else|catch|finally|while|case|default)$/;
const DECLARES = /^(let|const|class|function|async|[{}])$/;

/**
 * The keyword before the brackets that close here.
 * @param {Tokens} tokens @param {number} close
 */
function controlAt(tokens, close) {
  const keyword = tokens.at(close).mate - 1;
  return tokens.text(close) === ")" && CONTROLS.test(tokens.text(keyword)) && !tokens.isMember(keyword) ? keyword : -1;
}

/** @param {Tokens} tokens @param {number} open */
function isBlock(tokens, open) {
  const before = tokens.text(open - 1);
  return tokens.text(open) === "{" && /^(\)|=>|else|try|finally|do)$/.test(before);
}

/**
 * The code that notes a visit, with `#` for the block, if a statement starts here.
 * @param {Tokens} tokens @param {number} at
 */
function markerAt(tokens, at) {
  const token = tokens.at(at);
  const before = tokens.text(at - 1);
  if (before === "=>") return token.text === "{" ? "" : "__tateti.visit(#)?0:";
  const control = controlAt(tokens, at - 1);
  const endsDo = tokens.text(control) === "while" && /^[;}]$/.test(tokens.text(control - 1)) && tokens.text(at) === ";";
  const isLone = (before === "else" && !tokens.isMember(at - 1)) || /^(if|for|while)$/.test(tokens.text(control));
  if (isLone) return DECLARES.test(token.text) || endsDo ? "" : "if(__tateti.visit(#));else ";
  if (token.text === "}" && token.mate === at - 1 && isBlock(tokens, token.mate))
    return tokens.text(controlAt(tokens, at - 2)) === "switch" ? "" : "__tateti.visit(#);";
  if (!isBlock(tokens, token.parent) || token.kind === "string" || token.text === "}") return "";
  const starts = at === token.parent + 1 || before === ";" || tokens.breaksOff(at);
  const isPlainWhile = token.text === "while" && (at === token.parent + 1 || tokens.text(tokens.after(at + 1)) === "{");
  return starts && (!CARRIES_ON.test(token.text) || isPlainWhile) ? ";__tateti.visit(#);" : "";
}

/** @param {Tokens} tokens @param {boolean} traced @returns {Replacement[]} */
function markers(tokens, traced) {
  /** @type {{lines: number[], parent: number}[]} */
  const open = [];
  return tokens.all.flatMap((token, at) => {
    const marker = markerAt(tokens, at);
    while (open.length > 0 && at > 0 && tokens.at(open[open.length - 1].parent).mate === at) open.pop();
    if (marker) open.push({ lines: [], parent: token.parent });
    const lines = open.at(-1)?.lines;
    if (traced && lines && token.kind !== "sign" && token.text !== "else" && !lines.includes(token.line))
      lines.push(token.line);
    if (marker && token.parent < 0 && tokens.text(at - 1) === "=>") open.pop();
    return marker && lines ? [{ start: at, end: at, text: marker.replace("#", String(meter.addBlock(lines))) }] : [];
  });
}

/** @param {Iterable<string>} names */
function showing(names) {
  const accessors = [...names].map((name) => `["${name}",()=>${name},__value=>${name}=__value]`);
  return `;if(__tateti.loading)__tateti.show([${accessors}]);`;
}

/**
 * `import` and `export` as plain statements.
 * @param {Tokens} tokens @param {number} at @returns {Replacement[]}
 */
function moduleSyntax(tokens, at) {
  /** @param {number} end @param {string} text */
  const replace = (end, text) => [{ start: at, end, text }];
  if (tokens.isMember(at)) return [];
  if (tokens.are(at, "import . meta")) return replace(at + 3, "({})");
  if (tokens.at(at).parent >= 0 || !/^(import|export)$/.test(tokens.text(at)) || tokens.text(at + 1) === "(") return [];
  if (tokens.text(at) === "export") {
    const keyword = at + (tokens.text(at + 2) === "async" ? 3 : 2);
    const isNamed = /^(class|function)$/.test(tokens.text(keyword)) && tokens.isVariable(keyword + 1);
    if (tokens.text(at + 1) !== "default")
      return replace(tokens.text(at + 1) === "{" ? tokens.after(at + 1) : at + 1, ";");
    return replace(
      at + 2,
      isNamed ? `;__tateti.setDefault(module,()=>${tokens.text(keyword + 1)});` : ";module.exports.default=",
    );
  }
  let path = at;
  while (path < tokens.all.length && tokens.at(path).kind !== "string") path++;
  const source = `require(${tokens.text(path)})`;
  let text = `${source};`;
  for (let name = at + 1; name < path - 1; name++) {
    if (tokens.at(name).kind !== "name" || tokens.text(name) === "as" || tokens.text(name + 1) === "as") continue;
    const original = tokens.text(tokens.text(name - 1) === "as" ? name - 2 : name);
    const value =
      original === "*"
        ? source
        : tokens.at(name).parent >= 0
          ? `${source}.${original}`
          : `${source}.default??${source}`;
    text += `const ${tokens.text(name)}=${value};`;
  }
  return replace(path + 1, text);
}

/** @param {string} text @param {Tokens} tokens @param {Replacement[]} replacements */
function replaced(text, tokens, replacements) {
  /** @param {number} at */
  const offset = (at) => tokens.all[at]?.start ?? text.length;
  let result = "";
  let done = 0;
  for (const { start, end, text: added } of replacements.sort((a, b) => a.start - b.start || a.end - b.end)) {
    const until = end > start ? offset(end - 1) + tokens.text(end - 1).length : offset(start);
    result += text.slice(done, offset(start)) + added + text.slice(offset(start), until).replace(/[^\r\n]/g, "");
    done = until;
  }
  return result + text.slice(done);
}

/**
 * A function's text then holds `/*tateti N` for its place in the outline.
 * @param {string} text @param {Tokens} tokens @param {Outline} outline @param {boolean} traced
 */
function rewrite(text, tokens, outline, traced) {
  /** @type {Replacement[]} */
  const changes = [];
  for (const routine of [outline.top, ...outline.routines]) {
    const { body } = routine;
    if (traced && body >= 0)
      changes.push({ start: body, end: body, text: `/*tateti ${outline.routines.indexOf(routine)}*/` });
    const start = body + (/^.use strict.$/.test(tokens.text(body + 1)) ? 2 : 1);
    if (outline.keepers.has(routine) && (body < 0 || tokens.text(body) === "{"))
      changes.push({ start, end: start, text: showing(routine.locals) });
  }
  changes.push(...markers(tokens, traced));
  tokens.all.forEach((token, at) => {
    // A private field could not be saved and put back.
    if (token.kind === "name" && token.text[0] === "#")
      changes.push({ start: at, end: at + 1, text: `_${token.text.slice(1)}` });
    if (tokens.are(at, "Math . random ( )")) changes.push(...followedDraw(tokens, outline, at));
    changes.push(...moduleSyntax(tokens, at));
  });
  return replaced(text, tokens, changes).replace(/^#!/, "//");
}

module.exports = { rewrite, showing };
