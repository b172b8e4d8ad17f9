// Tells from the text around `Math.random()` which of its values make a difference.
"use strict";

/** @typedef {import("./tokens").Tokens} Tokens */
/** @typedef {import("./outline").Outline} Outline */
/** @typedef {{start: number, end: number, text: string}} Replacement the tokens from `start` up to `end` */

const LENGTH = "Math . random ( )".split(" ").length;
const COMPARES = /^[<>]=?$/;
const BOUNDS_OPERAND = /^([(),;?:}]|&&|\|\||=|=>|return)$/;
const HELPER_TOKENS = 60;

/**
 * How far apart the values that are rounded differently lie; 0 if it is not rounded.
 * @param {Tokens} tokens @param {number} at
 */
function roundingStep(tokens, at) {
  for (let open = tokens.at(at).parent; tokens.text(open) === "("; open = tokens.at(open).parent) {
    const before = tokens.text(open - 1);
    const close = tokens.at(open).mate;
    if (before === "round") return 0.5;
    if (/^(floor|ceil|trunc|parseInt|~)$/.test(before) || tokens.are(close + 1, "| 0")) return 1;
    if (!/^[(+]$/.test(before) || !/^[-+)]$/.test(tokens.text(close + 1))) break;
  }
  return 0;
}

/**
 * `Math.floor(Math.random() * n)` and its kin.
 * @param {Tokens} tokens @param {number} at @param {number} site @returns {Replacement[] | undefined}
 */
function asWholeNumber(tokens, at, site) {
  const next = at + LENGTH;
  const first = tokens.text(at - 1) === "*" ? tokens.at(at).parent + 1 : at;
  const end = tokens.text(next) === "*" ? tokens.endOfChain(next + 1) : next;
  const addsFraction = /^[-+]$/.test(tokens.text(end)) && tokens.text(end + 1).includes(".");
  const step = addsFraction ? 0 : tokens.are(end, "| 0") ? 1 : roundingStep(tokens, at);
  if (step === 0 || !/^([-+),|])$/.test(tokens.text(end)) || /^[*/%]$/.test(tokens.text(first - 1))) return undefined;
  const call = `__tateti.scaled(${site},${step},`;
  if (first === at) {
    const opening = { start: at, end: end === next ? next : next + 1, text: end === next ? `${call}1` : call };
    return [opening, { start: end, end, text: ")" }];
  }
  if (end !== next || tokens.endOfChain(first) !== at - 1) return undefined;
  return [
    { start: first, end: first, text: call },
    { start: at - 1, end: next, text: ")" },
  ];
}

/**
 * The number that the tokens from `start` up to `end` are compared with: NaN if it is not written out, and
 * nothing if they are used otherwise.
 * @param {Tokens} tokens @param {number} start @param {number} end
 */
function threshold(tokens, start, end) {
  const [before, after] = [tokens.text(start - 1), tokens.text(end)];
  const isSortOrder = /^(=>|return)$/.test(before) && after === "-";
  /** @param {number} at @param {number} beyond */
  const literal = (at, beyond) =>
    BOUNDS_OPERAND.test(tokens.text(beyond)) || tokens.at(beyond).opensLine ? Number(tokens.text(at)) : NaN;
  if (BOUNDS_OPERAND.test(before) && COMPARES.test(after)) return literal(end + 1, end + 2);
  if (BOUNDS_OPERAND.test(after) && COMPARES.test(before)) return literal(start - 2, start - 3);
  let call = tokens.at(start).parent;
  while (call >= 0 && tokens.text(call) !== "(") call = tokens.at(call).parent;
  if (tokens.text(call - 1) !== "sort") return undefined;
  if (isSortOrder) return literal(end + 1, end + 2) || undefined;
  return before === "-" && BOUNDS_OPERAND.test(after) ? literal(start - 2, start - 3) || undefined : undefined;
}

/**
 * What a variable that takes the draw is compared with, if that is all its use.
 * @param {Tokens} tokens @param {Outline} outline @param {number} at
 */
function cutsOfVariable(tokens, outline, at) {
  const name = tokens.text(at - 2);
  const home = outline.declarer(name, at);
  if (tokens.text(at - 1) !== "=" || !tokens.isVariable(at - 2) || tokens.endOfExpression(at) !== at + LENGTH)
    return [NaN];
  return tokens.all.flatMap((token, use) => {
    const isUse = token.text === name && tokens.isVariable(use) && outline.declarer(name, use) === home;
    return isUse && tokens.text(use + 1) !== "=" ? [threshold(tokens, use, use + 1) ?? NaN] : [];
  });
}

/**
 * Nothing where the draw can only be sampled.
 * @param {Tokens} tokens @param {Outline} outline @param {number} at @returns {Replacement[]}
 */
function followedDraw(tokens, outline, at) {
  const { body, end } = outline.around[at];
  const isHelper =
    end - body < HELPER_TOKENS && !tokens.all.slice(body, end).some(({ text }) => /^(while|for)$/.test(text));
  const site = isHelper ? -at : at;
  const whole = asWholeNumber(tokens, at, site);
  if (whole) return whole;
  const next = at + LENGTH;
  const isScaled = tokens.text(next) === "*" && tokens.at(next + 1).kind === "number";
  const cut = threshold(tokens, at, isScaled ? next + 2 : next);
  const cuts =
    cut === undefined ? cutsOfVariable(tokens, outline, at) : [cut / (isScaled ? Number(tokens.text(next + 1)) : 1)];
  if (cuts.some(Number.isNaN))
    return cut === undefined ? [] : [{ start: at, end: next, text: `__tateti.extreme(${site})` }];
  const inner = [...new Set(cuts)].filter((one) => one > 0 && one < 1).sort((a, b) => a - b);
  return [{ start: at, end: next, text: `__tateti.between(${site},[${inner}])` }];
}

module.exports = { followedDraw };
