// The lists of strategies and of games, and the options.
import { about, examples } from "built:data";
import { findAll, make } from "../../page/board.js";
import { say } from "../../page/data.js";
import { allDrafts, newDraft } from "./drafts.js";
import { byId } from "./words.js";

/** @import { Draft } from "./drafts.js" */
/** @import { RawFile, Settings } from "./messages.js" */

const strategies = /** @type {HTMLSelectElement} */ (byId("strategy"));
const games = /** @type {HTMLSelectElement} */ (byId("game"));
const fields = /** @type {HTMLInputElement[]} */ (findAll(byId("options"), "[name]"));

/**
 * The last one that was opened stays on the list of games.
 * @type {RawFile | undefined}
 */
let rulesFile;

/** @param {{name: string, text: string}} example */
export function draftOf({ name, text }) {
  return newDraft({ name, bytes: new TextEncoder().encode(text) }, { text, kind: "text" }, { game: "", flags: {} });
}

/** @param {number} time */
function timeText(time) {
  return new Date(time).toLocaleString(document.documentElement.lang, { dateStyle: "short", timeStyle: "medium" });
}

/** @param {Draft} current */
export function listStrategies(current) {
  const isExample = (/** @type {(typeof examples)[0]} */ { name, text }) =>
    !current.isEdited && name === current.file.name && text === current.text;
  const isBlank = !current.isEdited && current.text === "";
  const drafts = allDrafts().filter((draft) => draft.id !== current.id);
  if (!examples.some(isExample) && !isBlank) drafts.push(current);
  drafts.sort((a, b) => b.openedAt - a.openedAt);

  const own = drafts.map((draft) => {
    const label = draft.isEdited ? ` (${timeText(draft.openedAt)})` : "";
    return make("option", { value: draft.id, selected: draft === current }, draft.file.name + label);
  });
  const bundled = examples.map((example) =>
    make("option", { value: example.name, selected: isExample(example) }, say(`example-${example.name.split(".")[0]}`)),
  );
  strategies.replaceChildren(
    make(
      "optgroup",
      { label: say("examples") },
      ...bundled,
      make("option", { value: "", selected: isBlank }, say("blank")),
    ),
    ...(own.length > 0 ? [make("optgroup", { label: say("drafts") }, ...own)] : []),
  );
}

/** @param {(draft: Draft) => void} use */
export function onChosenStrategy(use) {
  strategies.addEventListener("change", () => {
    const { value } = strategies;
    const example = examples.find(({ name }) => name === value) ?? { name: say("blank-name"), text: "" };
    use(allDrafts().find(({ id }) => id === value) ?? draftOf(example));
  });
}

/** @param {Settings} settings */
export function showSettings({ game, flags }) {
  if (typeof game !== "string") rulesFile = game;
  games.replaceChildren(
    make("option", { value: "" }, say("game-of-text")),
    ...about.games.map((name) => make("option", {}, name)),
    ...(rulesFile ? [make("option", { value: "/" }, rulesFile.name)] : []),
  );
  games.value = typeof game === "string" ? game : "/";
  for (const field of fields) {
    const value = `${flags[field.name] ?? ""}`;
    if (field.type === "checkbox") field.checked = field.name in flags;
    else if (field.value.trim() !== value) field.value = value;
  }
  byId("option-count").textContent = `${Object.keys(flags).length || ""}`;
}

/** @param {(settings: Settings) => void} use */
export function onChosenSettings(use) {
  const changed = () => {
    const given = fields.filter((field) => (field.type === "checkbox" ? field.checked : field.value.trim() !== ""));
    const flags = Object.fromEntries(
      given.map((field) => [field.name, field.type === "checkbox" || field.value.trim()]),
    );
    use({ game: games.value === "/" && rulesFile ? rulesFile : games.value, flags });
  };
  for (const field of [games, ...fields]) field.addEventListener("input", changed);
}
