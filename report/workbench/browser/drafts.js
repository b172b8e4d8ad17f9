// Keeps what is typed: in the browser's storage, and in the tab's history entry, which outlives a reload even where
// storage is refused. No tab ever writes over what another wrote.
import { decode, encode } from "@msgpack/msgpack";
import { strFromU8, strToU8 } from "fflate";

/** @import { Opened, RawFile, Settings } from "./messages.js" */

/**
 * @typedef {object} Draft
 * @property {string} id
 * @property {RawFile} file As it was opened.
 * @property {Opened["kind"]} kind
 * @property {string} text
 * @property {string} pinned What edits are compared with.
 * @property {boolean} isPinned
 * @property {Settings} settings
 * @property {boolean} isEdited Only then is it worth storing.
 * @property {number} storedAt When the version that it goes on from was stored.
 */
/** @typedef {{current: Draft, unstored: Draft[], language: string}} TabState */

const prefix = "tateti.draft.1.";

/** @type {TabState | null} */
export const restored = history.state?.tateti ?? null;
/** Those that storage refused. */
const unstored = new Map(restored?.unstored.map((draft) => [draft.id, draft]));

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/**
 * @param {RawFile} file
 * @param {Opened} opened
 * @param {Settings} settings
 * @returns {Draft}
 */
export function newDraft(file, { text, kind }, settings) {
  return { id: newId(), file, kind, text, pinned: text, isPinned: false, settings, isEdited: false, storedAt: 0 };
}

/**
 * Storage throws when it is forbidden or full.
 * @template Result
 * @param {(storage: Storage) => Result} action
 */
function withStorage(action) {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}

/** @param {string} id */
function stored(id) {
  return withStorage((storage) => /** @type {Draft} */ (decode(strToU8(storage.getItem(prefix + id) ?? "", true))));
}

/** The newest first. */
export function allDrafts() {
  const keys = (withStorage(Object.keys) ?? []).filter((key) => key.startsWith(prefix));
  const ids = new Set([...keys.map((key) => key.slice(prefix.length)), ...unstored.keys()]);
  return [...ids].flatMap((id) => unstored.get(id) ?? stored(id) ?? []).sort((a, b) => b.storedAt - a.storedAt);
}

/**
 * Whether another tab has stored its own edits in this draft's place.
 * @param {Draft} draft
 */
export function isOvertaken(draft) {
  return (stored(draft.id) ?? draft).storedAt !== draft.storedAt;
}

/**
 * One that is overtaken becomes a draft of its own.
 * @param {Draft} draft
 */
export function store(draft) {
  unstored.delete(draft.id);
  if (isOvertaken(draft)) draft.id = newId();
  const next = { ...draft, storedAt: Math.max(Date.now(), draft.storedAt + 1) };
  const write = (/** @type {Storage} */ storage) => {
    storage.setItem(prefix + draft.id, strFromU8(encode(next), true));
    return true;
  };
  if (withStorage(write)) draft.storedAt = next.storedAt;
  else unstored.set(draft.id, draft);
}

/** @param {Draft} draft */
export function discard(draft) {
  unstored.delete(draft.id);
  if (!isOvertaken(draft)) withStorage((storage) => storage.removeItem(prefix + draft.id));
}

export const isAllStored = () => unstored.size === 0;

/** @param {Draft} current */
export function keepInTab(current) {
  /** @type {TabState} */
  const tateti = { current, unstored: [...unstored.values()], language: document.documentElement.lang };
  try {
    history.replaceState({ tateti }, "");
  } catch {
    // Too large for the history. An older state must not come back in its place.
    history.replaceState(null, "");
  }
}
