// The draft that is being edited, and what each control does to it.
import { examples } from "built:data";
import { findAll, findOne } from "../../page/board.js";
import { say } from "../../page/data.js";
import { Checker } from "./checking.js";
import { draftOf, listStrategies, onChosenSettings, onChosenStrategy, showSettings } from "./choosers.js";
import { isClassShown, showClass, toggleClass } from "./classroom.js";
import { allDrafts, discard, isAllStored, isOvertaken, keepInTab, newDraft, restored, store } from "./drafts.js";
import { Editor } from "./editor.js";
import { download, jobs } from "./jobs.js";
import { openPane, startPanes } from "./panes.js";
import { onChosenFiles, onDroppedFiles } from "./picking.js";
import { browserLanguage, byId, speak } from "./words.js";

/** @import { Draft } from "./drafts.js" */
/** @import { RawFile, Request, Settings } from "./messages.js" */

/** Some browsers refuse to change the history more often. */
const keepingMs = 400;

speak(restored?.language ?? browserLanguage());
let draft = restored?.current ?? allDrafts()[0] ?? draftOf(examples[0]);
/** Whether it has changes that are not stored, and whether this tab made any at all. */
let [isDirty, isOwn] = [false, draft.isEdited && restored !== null];
let keeping = 0;

const editor = new Editor(byId("editor"), { onEdit, onCursor: () => checker.followCursor() });
const checker = new Checker(editor, {
  fix: (isSafe) => rewrite("fix", { isSafe }),
  chooseGame: (game) => useSettings({ ...draft.settings, game }),
});
const request = () => ({ file: draft.file, text: draft.text, settings: draft.settings });

function keep() {
  clearTimeout(keeping);
  keeping = 0;
  if (draft.isEdited && (isDirty || (isOwn && isOvertaken(draft)))) store(draft);
  isDirty = false;
  keepInTab(draft);
  byId("not-stored").hidden = isAllStored();
}

function showDraft() {
  byId("file-name").textContent = draft.file.name;
  byId("file-kind").textContent =
    draft.kind === "text" ? "" : say(draft.kind === "document" ? "is-document" : "is-workbook");
  byId("since").textContent = say(draft.isPinned ? "since-pinned" : "since-opened");
  byId("discard").hidden = !draft.isEdited;
  listStrategies(draft);
  showSettings(draft.settings);
}

/** @param {Partial<Draft>} changes */
function change(changes) {
  Object.assign(draft, changes);
  isDirty = isOwn = true;
  keeping ||= window.setTimeout(keep, keepingMs);
  // What a job would give is for the old text.
  jobs.cancel();
  checker.check(draft);
}

function onEdit() {
  const isFirst = !draft.isEdited;
  change({ text: editor.text, isEdited: true });
  if (isFirst) showDraft();
}

/** @param {Draft} next */
function useDraft(next) {
  if (next !== draft) {
    keep();
    [draft, isOwn] = [next, false];
  }
  keep();
  jobs.cancel();
  toggleClass(false);
  editor.load(draft.text);
  showDraft();
  checker.check(draft);
}

/** @param {Settings} settings */
function useSettings(settings) {
  change({ settings });
  showSettings(settings);
  if (isClassShown()) showClass(settings, openFromClass);
}

/**
 * @param {RawFile} file
 * @param {Settings} settings
 */
async function open(file, settings) {
  const opened = await jobs.run("open", { file });
  if (opened) useDraft(newDraft(file, opened, settings));
}

/** @param {RawFile} file */
function openFromClass(file) {
  open(file, draft.settings).then(() => isClassShown() || editor.goToLine(1));
}

/** @param {RawFile} game */
function useRules(game) {
  useSettings({ ...draft.settings, game });
  if (!isClassShown()) jobs.notify("pass", say("rules-opened", game.name));
}

/**
 * The game is kept for them. The options are not, since they say how one file is read.
 * @param {RawFile[]} files
 */
function openFiles(files) {
  const rules = files.find(({ name }) => /\.toml$/i.test(name));
  const strategies = files.filter((file) => file !== rules);
  const settings = { game: rules ?? draft.settings.game, flags: {} };
  if (strategies.length > 1) {
    if (rules) useRules(rules);
    showClass(draft.settings, openFromClass, strategies);
  } else if (strategies.length === 1) open(strategies[0], settings);
  else if (rules) useRules(rules);
}

/**
 * @param {"fix" | "complete"} job
 * @param {Request} more
 */
async function rewrite(job, more) {
  const answer = await jobs.run(job, { ...request(), ...more });
  if (!answer) return;
  if (answer.file) useDraft(newDraft(answer.file, { text: answer.text, kind: "text" }, draft.settings));
  const isChanged = answer.text !== draft.text;
  if (answer.file) onEdit();
  else editor.replace(answer.text);
  const last = answer.file ? say("now-another-file", answer.file.name) : isChanged ? say("can-undo") : "";
  jobs.notify("pass", [...answer.says, last].join(" "));
}

/** @type {Record<string, () => void>} */
const commands = {
  save: () => download("save", request()),
  report: () => download("report", { ...request(), format: "html" }),
  json: () => download("report", { ...request(), format: "json" }),
  card: () => download("card", request()),
  complete: () => rewrite("complete", { isShort: false }),
  shorten: () => rewrite("complete", { isShort: true }),
  undo: editor.undo,
  redo: editor.redo,
  options: () => /** @type {HTMLDialogElement} */ (byId("options")).showModal(),
  changes: () => {
    openPane(byId("changes"));
    byId("changes").focus();
  },
  pin: () => {
    change({ pinned: draft.text, isPinned: true });
    showDraft();
  },
  discard: () => {
    if (!confirm(say("discard-sure", draft.file.name))) return;
    discard(draft);
    draft.isEdited = false;
    useDraft(draftOf(examples[0]));
  },
  class: () => showClass(draft.settings, openFromClass),
  editor: () => {
    jobs.cancel();
    toggleClass(false);
    editor.goToLine(editor.cursorLine.number);
  },
};

for (const control of findAll(document, "[data-command]"))
  control.addEventListener("click", () => commands[control.dataset.command ?? ""]());
onChosenStrategy(useDraft);
onChosenSettings(useSettings);
onChosenFiles("open", "files", openFiles);
onChosenFiles("open-rules", "rules-file", ([file]) => useRules(file));
onDroppedFiles(openFiles);
startPanes((line) => editor.goToLine(line));

const menu = /** @type {HTMLDetailsElement} */ (byId("download"));
const menuButton = findOne(menu, "summary");
function closeMenu() {
  if (menu.contains(document.activeElement)) menuButton.focus();
  menu.open = false;
}
document.addEventListener("click", ({ target }) => menuButton.contains(/** @type {Node} */ (target)) || closeMenu());
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") closeMenu();
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  commands.save();
});

const languages = /** @type {HTMLSelectElement} */ (byId("language"));
languages.value = document.documentElement.lang;
languages.addEventListener("change", () => {
  speak(languages.value);
  editor.reword();
  showDraft();
  useSettings(draft.settings);
});

window.addEventListener("storage", () => {
  keep();
  listStrategies(draft);
});
document.addEventListener("visibilitychange", keep);
window.addEventListener("beforeunload", (event) => {
  keep();
  if (!isAllStored()) event.preventDefault();
});
useDraft(draft);
