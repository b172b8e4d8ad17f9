// A program's values as JSON, and its variables by their paths, such as `game.board`.
"use strict";

const { stubs, stub } = require("./stubs");

const MOST_ITEMS = 100;
const DEEPEST = 4;

/** @typedef {Record<string, any>} Scope */

/** @param {any} value */
function isRecord(value) {
  return typeof value === "object" && value !== null && !(Symbol.iterator in value);
}

/** @param {any} value */
function isCode(value) {
  return typeof value === "function" && !stubs.has(value);
}

/** @param {any} value @returns {any} */
function encode(value, depth = DEEPEST) {
  if (stubs.has(value)) return { kind: stubs.get(value) ? "page" : "stub" };
  if (value === undefined) return { kind: "unset" };
  if (typeof value === "number" && Math.abs(value) >= 2 ** 53) return { kind: "infinity", sign: Math.sign(value) };
  if (typeof value === "string") return Buffer.from(value.slice(0, MOST_ITEMS)).toString();
  if (value === null || typeof value === "number" || typeof value === "boolean") return value;
  if (typeof value !== "object" || depth === 0) return { kind: "other" };
  if (typeof value.next === "function") return { kind: "iterator" };
  const keys = isRecord(value) ? Object.keys(value).filter((key) => !isCode(value[key])) : undefined;
  if ((keys?.length ?? value.length ?? value.size) > MOST_ITEMS || value instanceof Map) return { kind: "other" };
  const items = (keys?.map((key) => value[key]) ?? [...value]).map((item) => encode(item, depth - 1));
  if (keys) return { kind: value.constructor === Object ? "dict" : "object", keys, items };
  return value instanceof Set ? { kind: "set", items } : items;
}

/**
 * Calls `visit` on each value in a scope, and in the objects that it holds.
 * @param {Scope} scope @param {(path: string, value: any) => void} visit
 */
function walk(scope, visit, prefix = "", depth = 3) {
  const names = [
    ...Object.keys(scope),
    ...(isCode(scope)
      ? Object.getOwnPropertyNames(scope).filter(
          (name) => /^(?!prototype|caller|arguments)/.test(name) && isCode(scope[name]),
        )
      : []),
  ];
  for (const name of prefix && names.length > MOST_ITEMS ? [] : names) {
    const value = scope[name];
    visit(prefix + name, value);
    if (depth > 1 && (isRecord(value) || isCode(value))) walk(value, visit, `${prefix}${name}.`, depth - 1);
  }
}

/** @param {Scope} scope */
function variables(scope) {
  /** @type {Scope} */
  const found = {};
  walk(scope, (path, value) => {
    if (!isCode(value)) found[path] = encode(value);
  });
  return found;
}

/** @param {Scope} scope @param {string} path @returns {any} */
function lookUp(scope, path) {
  return path ? path.split(".").reduce((holder, name) => holder?.[name], scope) : scope;
}

/** @param {string} path */
function ownerOf(path) {
  return path.slice(0, Math.max(0, path.lastIndexOf(".")));
}

/** @param {Scope} scope @param {any} value @returns {any} */
function decode(scope, value) {
  if (Array.isArray(value)) return value.map((item) => decode(scope, item));
  if (typeof value !== "object" || value === null) return value;
  const items = decode(scope, value.items ?? []);
  switch (value.kind) {
    case "path":
      return lookUp(scope, value.path);
    case "unset":
      return undefined;
    case "infinity":
      return value.sign * Infinity;
    case "click":
      return scope.$clickOn(items[0], items[1]);
    case "dict":
      return Object.fromEntries(
        value.keys.map((/** @type {string} */ key, /** @type {number} */ at) => [key, items[at]]),
      );
    case "set":
      return new Set(items);
    default:
      return value.kind === "tuple" ? items : stub("interface");
  }
}

/**
 * Changes a container in place, since the program may have other names for it.
 * @param {any} target @param {any} value @param {(() => void)[]} undo
 */
function fill(target, value, undo) {
  const isList = Array.isArray(target) && Array.isArray(value);
  if (!isList && !(isRecord(target) && isRecord(value))) return false;
  const old = isList ? [...target] : { ...target };
  undo.push(() => (isList ? target.splice(0, Infinity, ...old) : Object.assign(target, old)));
  if (isList) target.length = value.length;
  for (const key of Object.keys(value)) if (!fill(target[key], value[key], undo)) target[key] = value[key];
  return true;
}

/** @param {Scope} scope @param {string} path @param {any} value @param {(() => void)[]} undo */
function assign(scope, path, value, undo) {
  const holder = lookUp(scope, ownerOf(path));
  const name = path.slice(path.lastIndexOf(".") + 1);
  const old = holder[name];
  undo.push(() => Reflect.set(holder, name, old));
  if (!fill(old, value, undo)) holder[name] = value;
}

module.exports = { encode, decode, variables, walk, lookUp, ownerOf, assign, isCode, isRecord };
