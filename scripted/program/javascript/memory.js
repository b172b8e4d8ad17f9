// All that a program remembers, saved and put back in place, so that every game starts fresh.
"use strict";

const { createHash } = require("crypto");
const { stubs } = require("./stubs");

/** A map that grows past this in a move is a cache. */
const CACHE_SIZE = 100;

/** @param {any} value */
function canChange(value) {
  if (stubs.has(value)) return false;
  return typeof value === "function"
    ? Object.keys(value).length > 0 || !String(value).includes("[native")
    : value instanceof Object || (typeof value === "object" && value !== null);
}

/**
 * Keys and values by turns, or an array's items.
 * @param {any} holder @returns {any[]}
 */
function contents(holder) {
  if (Array.isArray(holder) || holder instanceof Set) return [...holder];
  const items = [];
  if (holder instanceof Map) for (const [key, value] of holder) items.push(key, value);
  else for (const key of Object.keys(holder)) items.push(key, holder[key]);
  return items;
}

/** @param {any} holder @param {any[]} items */
function refill(holder, items) {
  if (Array.isArray(holder)) {
    holder.length = items.length;
    items.forEach((item, at) => (holder[at] = item));
  } else if (holder instanceof Set) {
    holder.clear();
    for (const item of items) holder.add(item);
  } else if (holder instanceof Map) {
    holder.clear();
    for (let at = 0; at < items.length; at += 2) holder.set(items[at], items[at + 1]);
  } else {
    const kept = new Set(items.filter((_, at) => at % 2 === 0));
    for (const key of Object.keys(holder)) if (!kept.has(key)) Reflect.deleteProperty(holder, key);
    for (let at = 0; at < items.length; at += 2)
      if (!Object.is(holder[items[at]], items[at + 1])) Reflect.set(holder, items[at], items[at + 1]);
  }
}

class Snapshot {
  /**
   * Whatever is `shared` is left out.
   * @param {object} root @param {Set<unknown>} shared
   */
  constructor(root, shared) {
    /** @type {Map<any, any[]>} */
    this.saved = new Map();
    const numbers = new Map([...shared].map((one) => [one, -1]));
    const shape = [];
    /** @type {any[]} */
    const reached = [root];
    for (const value of reached) {
      if (numbers.has(value)) {
        shape.push(`@${numbers.get(value)}`);
      } else if (canChange(value)) {
        const items = contents(value);
        numbers.set(value, shape.length);
        this.saved.set(value, items);
        for (const item of items) reached.push(item);
        shape.push(`${typeof value === "function" ? value : Array.isArray(value)}[${items.length}`);
      } else {
        shape.push(stubs.has(value) ? "stub" : `${typeof value} ${String(value)}`);
      }
    }
    this.digest = createHash("sha1").update(JSON.stringify(shape)).digest("hex");
  }

  /** @param {Set<unknown>} shared */
  changed(shared) {
    return [...this.saved].filter(([holder, items]) => {
      const now = shared.has(holder) ? items : contents(holder);
      return now.length !== items.length || now.some((item, at) => !Object.is(item, items[at]));
    });
  }
}

/** Numbers the states of a program. Equal states have the same number. */
class Memories {
  /** @param {object} root @param {boolean} sharesCaches */
  constructor(root, sharesCaches) {
    this.root = root;
    this.sharesCaches = sharesCaches;
    /** @type {Set<unknown>} */
    this.shared = new Set();
    /** @type {Snapshot[]} */
    this.snapshots = [];
    /** @type {Map<string, number>} */
    this.numbers = new Map();
    /** The state that the program is known to be in. @type {Snapshot | undefined} */
    this.current = undefined;
  }

  save() {
    this.current = new Snapshot(this.root, this.shared);
    const number = this.numbers.get(this.current.digest) ?? this.snapshots.push(this.current) - 1;
    this.numbers.set(this.current.digest, number);
    return number;
  }

  /** @param {number} number */
  restore(number) {
    const snapshot = this.snapshots[number];
    if (this.current !== snapshot) for (const [holder, items] of snapshot.changed(this.shared)) refill(holder, items);
    this.current = undefined;
  }

  /** @param {number} before */
  afterMove(before) {
    const changed = this.snapshots[before].changed(this.shared);
    for (const [holder] of this.sharesCaches ? changed : [])
      if (holder !== this.root && !Array.isArray(holder) && contents(holder).length > 2 * CACHE_SIZE)
        this.shared.add(holder);
    if (changed.some(([holder]) => !this.shared.has(holder))) return this.save();
    this.current = this.snapshots[before];
    return before;
  }
}

module.exports = { Memories };
