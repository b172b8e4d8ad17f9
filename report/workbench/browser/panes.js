// The tabs beside the editor. Their content is the report page's, and so is the code that brings it to life.
import { findAll, findOne, make } from "../../page/board.js";
import { growBranches } from "../../page/branches.js";
import { readBoard, say } from "../../page/data.js";
import { startPlay } from "../../page/play.js";
import { animateWitness } from "../../page/witness.js";
import { byId, prose } from "./words.js";

/** @import { Board } from "../../page/data.js" */
/** @import { Check, Comparison, Exploration, Mark } from "./messages.js" */

/** Of the anchors in the fragments, as views.cpp makes them. */
const linePrefix = "#draft-line-";

const tabs = findAll(document, "[role=tab]");
const paneOf = (/** @type {HTMLElement} */ tab) => byId(tab.getAttribute("aria-controls") ?? "");

/** @param {HTMLElement} pane */
export function openPane(pane) {
  for (const tab of tabs) {
    const isChosen = paneOf(tab) === pane;
    tab.ariaSelected = String(isChosen);
    tab.tabIndex = isChosen ? 0 : -1;
    paneOf(tab).hidden = !isChosen;
  }
}

/** @param {(line: number) => void} goToLine */
export function startPanes(goToLine) {
  tabs.forEach((tab, at) => {
    tab.addEventListener("click", () => openPane(paneOf(tab)));
    tab.addEventListener("keydown", ({ key }) => {
      const next = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[key];
      if (next === undefined) return;
      tabs.at(next)?.click();
      tabs.at(next)?.focus();
    });
  });
  // Following a link would leave the history entry in which drafts.js keeps the text.
  document.addEventListener("click", (event) => {
    const href = /** @type {Element} */ (event.target).closest("a[href^='#']")?.getAttribute("href");
    if (!href) return;
    event.preventDefault();
    if (href.startsWith(linePrefix)) return goToLine(Number(href.slice(linePrefix.length)));
    const target = document.getElementById(href.slice(1));
    const pane = /** @type {HTMLElement | null | undefined} */ (target?.closest("[role=tabpanel]"));
    if (!target || !pane) return;
    openPane(pane);
    target.tabIndex = -1;
    target.focus({ preventScroll: true });
    target.scrollIntoView({ block: "start" });
  });
}

/**
 * @param {string} state
 * @param {string} sentence
 * @param {...Node} more
 */
export function banner(state, sentence, ...more) {
  return make("div", { className: `banner ${state}` }, make("p", {}, make("strong", {}, ...prose(sentence))), ...more);
}

/**
 * @param {Check} check
 * @param {{otherGame?: HTMLElement, fixAll?: HTMLElement}} buttons
 */
export function showSummary({ state, verdict, hint, remarks }, { otherGame, fixAll }) {
  byId("summary-of-draft").replaceChildren(
    ...(hint && otherGame ? [banner("hint", hint.says, otherGame)] : []),
    banner(state, verdict, ...(fixAll ? [fixAll] : [])),
    ...remarks.map((remark) => make("p", { className: "aside" }, ...prose(remark))),
  );
}

/** @param {string} failure */
export function showFailure(failure) {
  byId("summary-of-draft").replaceChildren(banner("unchecked", failure));
  clearExploration(failure);
}

/** @param {string} reason */
export function clearExploration(reason) {
  byId("finding-cards").replaceChildren();
  for (const id of ["branches", "play"]) byId(id).replaceChildren(banner("unchecked", reason));
}

/**
 * @param {Exploration} exploration
 * @param {Board} board
 * @param {Mark[]} marks
 * @param {(mark: Mark) => HTMLElement[]} fixButtons
 */
export function showExploration({ findings, branches, play, lines }, board, marks, fixButtons) {
  const cards = byId("finding-cards");
  cards.innerHTML = marks.length > 0 ? findings : "";
  // The legend is for looking up, and the pane is short.
  cards.append(...findAll(cards, ":scope > .lead"));
  for (const figure of findAll(cards, ".witness")) animateWitness(figure, board);
  for (const mark of marks)
    document
      .getElementById(mark.anchor)
      ?.querySelector(".fix")
      ?.append(...fixButtons(mark));

  const byNumber = new Map(lines.map((one) => [one.line, one]));
  /** @param {number} line */
  const linkTo = (line) =>
    line > 0 ? make("a", { href: linePrefix + line }, say("line", byNumber.get(line)?.shown ?? line)) : "";
  /** @param {number} line */
  const sourceLine = (line) => {
    const use = byNumber.get(line);
    return use ? make("p", {}, make("b", {}, `${use.shown}`), make("code", {}, use.text)) : null;
  };
  byId("branches").innerHTML = branches;
  growBranches(findOne(byId("branches"), ".branches"), board, linkTo);
  byId("play").innerHTML = play;
  startPlay(byId("play"), board, sourceLine);
}

/** @param {Comparison} comparison */
export function showComparison(comparison) {
  const pane = byId("changes");
  pane.innerHTML = comparison.html;
  const board = readBoard(comparison.board);
  for (const figure of findAll(pane, ".witness")) animateWitness(figure, board);
  if (!findOne(pane, ":scope > :is(.difference, .new-errors)")) findOne(pane, "details")?.toggleAttribute("open", true);
}
