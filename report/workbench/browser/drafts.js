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
 * @property {{text: string, file?: RawFile}} pinned What edits are compared with; of `file` unless it has its own.
 * @property {boolean} isPinned
 * @property {Settings} settings
 * @property {boolean} isEdited Only then is it worth storing.
 * @property {number} openedAt
 * @property {number} storedAt When the version that it goes on from was stored; 0 if none was.
 */
/** @typedef {{current: Draft, history: object, unstored: Draft[], language: string}} TabState */

const prefix = "tateti.draft.1.";
/** No browser takes more, and it is slow to find that out. */
const mostStoredBytes = 5 << 20;

/** @type {TabState | null} */
export const restored = history.state?.tateti ?? null;
/** Those that storage refused. */
const unstored = new Map(restored?.unstored.map((draft) => [draft.id, draft]));

/**
 * Files that this tab has opened, edited or not.
 * @type {Map<string, Draft>}
 */
const visited = new Map();

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/**
 * @param {RawFile} file
 * @param {Opened} opened
 * @param {Settings} settings
 * @returns {Draft}
 */
export function newDraft(file, { text, kind }, settings) {
  const unedited = { pinned: { text }, isPinned: false, isEdited: false, storedAt: 0 };
  return { id: newId(), file, kind, text, settings, openedAt: Date.now(), ...unedited };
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

/**
 * It stays on the list until the tab is closed.
 * @param {Draft} draft
 */
export function visit(draft) {
  visited.set(draft.id, draft);
}

export function allDrafts() {
  const keys = (withStorage(Object.keys) ?? []).filter((key) => key.startsWith(prefix));
  const ids = new Set([...keys.map((key) => key.slice(prefix.length)), ...unstored.keys(), ...visited.keys()]);
  return [...ids].flatMap((id) => unstored.get(id) ?? stored(id) ?? visited.get(id) ?? []);
}

/**
 * Whether another tab has stored its own edits in this draft's place, or discarded it.
 * @param {Draft} draft
 */
export function isOvertaken(draft) {
  return (stored(draft.id)?.storedAt ?? 0) !== draft.storedAt;
}

/**
 * One that is overtaken becomes a draft of its own.
 * @param {Draft} draft
 */
export function store(draft) {
  unstored.delete(draft.id);
  visited.delete(draft.id);
  if (isOvertaken(draft)) Object.assign(draft, { id: newId(), openedAt: Date.now(), storedAt: 0 });
  const next = { ...draft, storedAt: Math.max(Date.now(), draft.storedAt + 1) };
  const write = (/** @type {Storage} */ storage) => {
    storage.setItem(prefix + draft.id, strFromU8(encode(next), true));
    return true;
  };
  if (draft.file.bytes.length + draft.text.length < mostStoredBytes && withStorage(write))
    draft.storedAt = next.storedAt;
  else unstored.set(draft.id, draft);
}

/** @param {Draft} draft */
export function discard(draft) {
  unstored.delete(draft.id);
  visited.delete(draft.id);
  if (!isOvertaken(draft)) withStorage((storage) => storage.removeItem(prefix + draft.id));
}

export const isAllStored = () => unstored.size === 0;

/**
 * @param {Draft} current
 * @param {object} undoable
 */
export function keepInTab(current, undoable) {
  /** @type {TabState} */
  const tateti = {
    current,
    history: undoable,
    unstored: [...unstored.values()],
    language: document.documentElement.lang,
  };
  try {
    history.replaceState({ tateti }, "");
  } catch {
    // Too large for the history. An older state must not come back in its place.
    history.replaceState(null, "");
  }
}
