// The strip that is always in view: each side's verdict, and what the edits have done.
import { findOne } from "../../page/board.js";
import { say } from "../../page/data.js";
import { byId, prose } from "./words.js";

/** @import { Check, Failure } from "./messages.js" */

/**
 * @param {string} id
 * @param {string} state
 * @param {string} says
 * @param {string} detail
 */
export function showTile(id, state, says, detail = "") {
  const tile = byId(id);
  tile.className = `tile ${state}`;
  tile.ariaBusy = "false";
  findOne(tile, ".says").replaceChildren(...prose(says));
  findOne(tile, "small").replaceChildren(...prose(detail));
}

/** @param {Check | Failure} check */
export function showSides(check) {
  ["first", "second"].forEach((id, side) => {
    if ("failure" in check) return showTile(id, "unchecked", say("not-checked"), check.failure);
    const { state, says, games } = check.sides[side];
    showTile(id, state, says || say("not-asked"), games);
  });
  announce("failure" in check ? check.failure : check.verdict);
}

/**
 * Tells a screen reader, unless it was told the same at the last keystroke.
 * @param {string} sentence
 * @param {string} id
 */
export function announce(sentence, id = "announced-verdict") {
  if (byId(id).textContent !== sentence) byId(id).textContent = sentence;
}
