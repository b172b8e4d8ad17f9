// What each control does, to the draft or to the class.
import { findAll, findOne } from "../../page/board.js";
import { say } from "../../page/data.js";
import { onChosenSettings, onChosenStrategy } from "./choosers.js";
import { Classroom } from "./classroom.js";
import { Desk } from "./desk.js";
import { allDrafts, newDraft, restored, visit } from "./drafts.js";
import { download, jobs } from "./jobs.js";
import { openPane, startPanes } from "./panes.js";
import { onChosenFiles, onDroppedFiles } from "./picking.js";
import { browserLanguage, byId, speak } from "./words.js";

/** @import { Draft } from "./drafts.js" */
/** @import { RawFile, Settings } from "./messages.js" */

speak(restored?.language ?? browserLanguage());
const desk = new Desk();
const { editor } = desk;
const classroom = new Classroom(async (file, settings) => {
  if (await open(file, settings)) editor.goToLine(1);
});
/**
 * A student's file that is opened again is found as it was left.
 * @type {WeakMap<RawFile, Draft>}
 */
const draftsOfFiles = new WeakMap();

const shownSettings = () => (classroom.isShown ? classroom.request : desk.draft).settings;

/** @param {Settings} settings */
function useSettings(settings) {
  if (classroom.isShown) classroom.show({ settings });
  else desk.change({ settings });
}

/**
 * @param {RawFile} file
 * @param {Settings} settings
 */
async function open(file, settings) {
  const opened = await jobs.run("open", { file });
  if (!opened) return false;
  const draft = allDrafts().find(({ id }) => id === draftsOfFiles.get(file)?.id) ?? newDraft(file, opened, settings);
  draftsOfFiles.set(file, draft);
  visit(draft);
  classroom.isShown = false;
  desk.use(draft.id === desk.draft.id ? desk.draft : draft);
  desk.change({ settings });
  return true;
}

/** @param {RawFile} game */
async function openRules(game) {
  if (!(await jobs.run("rules", { file: game }))) return;
  useSettings({ ...shownSettings(), game });
  if (!classroom.isShown) jobs.notify("pass", say("rules-opened", game.name));
}

/**
 * The game is kept for them. The options are not, since they say how one file is read.
 * @param {RawFile[]} files
 */
async function openFiles(files) {
  const rules = files.filter(({ name }) => /\.toml$/i.test(name));
  const strategies = files.filter((file) => !rules.includes(file));
  if (rules.length > 1) return jobs.notify("fail", say("one-rules-file"));
  if (strategies.length === 0) return openRules(rules[0]);
  const settings = { game: rules[0] ?? shownSettings().game, flags: {} };
  if (strategies.length === 1) await open(strategies[0], settings);
  else await classroom.show({ files: strategies, settings });
}

/** @type {Record<string, () => void>} */
const commands = {
  save: () => download("save", desk.request),
  report: () => download("report", { ...desk.request, format: "html" }),
  json: () => download("report", { ...desk.request, format: "json" }),
  card: () => download("card", desk.request),
  grades: () => download("grades", classroom.request),
  reports: () => download("reports", classroom.request),
  complete: () => desk.rewrite("complete", { isShort: false }),
  shorten: () => desk.rewrite("complete", { isShort: true }),
  undo: editor.undo,
  redo: editor.redo,
  pin: () => desk.change({ pinned: { text: desk.draft.text }, isPinned: true }),
  options: () => /** @type {HTMLDialogElement} */ (byId("options")).showModal(),
  changes: () => {
    openPane(byId("changes"));
    byId("changes").focus();
  },
  discard: () => {
    if (!confirm(say("discard-sure", desk.draft.file.name))) return;
    desk.discard();
    byId("strategy").focus();
  },
  class: () => classroom.show(),
  editor: () => {
    jobs.cancel();
    classroom.isShown = false;
    desk.change({});
    editor.goToLine(editor.cursorLine.number);
  },
};

for (const control of findAll(document, "[data-command]"))
  control.addEventListener("click", () => commands[control.dataset.command ?? ""]());
onChosenStrategy((draft) => desk.use(draft));
onChosenSettings(useSettings);
onChosenFiles("open", "files", openFiles);
onChosenFiles("open-rules", "rules-file", ([file]) => {
  /** @type {HTMLDialogElement} */ (byId("options")).close();
  openRules(file);
});
onDroppedFiles(openFiles);
startPanes((line) => editor.goToLine(line));

const menu = /** @type {HTMLDetailsElement} */ (byId("download"));
const menuButton = findOne(menu, "summary");
function closeMenu() {
  if (menu.contains(document.activeElement)) menuButton.focus();
  menu.open = false;
}
document.addEventListener("click", ({ target }) => menuButton.contains(/** @type {Node} */ (target)) || closeMenu());

// The editor's keys work from outside it too.
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") closeMenu();
  const isFree = !event.defaultPrevented && !event.altKey && !(event.target instanceof HTMLInputElement);
  const keys = classroom.isShown ? { s: "grades" } : { s: "save", y: "redo", z: event.shiftKey ? "redo" : "undo" };
  const command = Object.entries(keys).find(([key]) => key === event.key.toLowerCase())?.[1];
  if (!isFree || !command || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  commands[command]();
});

const languages = /** @type {HTMLSelectElement} */ (byId("language"));
languages.value = document.documentElement.lang;
languages.addEventListener("change", () => {
  speak(languages.value);
  editor.reword();
  useSettings(shownSettings());
});
