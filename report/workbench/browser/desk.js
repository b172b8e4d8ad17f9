// The draft that is being edited: each change to it is checked, and kept.
import { examples } from "built:data";
import { say } from "../../page/data.js";
import { Checker } from "./checking.js";
import { draftOf, listStrategies, showSettings } from "./choosers.js";
import { allDrafts, discard, isAllStored, isOvertaken, keepInTab, newDraft, restored, store } from "./drafts.js";
import { Editor } from "./editor.js";
import { jobs } from "./jobs.js";
import { byId } from "./words.js";

/** @import { Draft } from "./drafts.js" */
/** @import { Request } from "./messages.js" */

/** Some browsers refuse to change the history more often. */
const leastKeepingMs = 400;

export class Desk {
  draft = restored?.current ?? allDrafts().sort((a, b) => b.storedAt - a.storedAt)[0] ?? draftOf(examples[0]);
  editor = new Editor(byId("editor"), { onEdit: () => this.#onEdit(), onCursor: () => this.#checker.followCursor() });
  /** @type {Checker} */
  #checker = new Checker(this.editor, {
    fix: (isSafe) => this.rewrite("fix", { isSafe }),
    chooseGame: (game) => {
      this.change({ settings: { ...this.draft.settings, game } });
      byId("game").focus();
    },
  });
  /** It has changes that are not stored yet. */
  #isDirty = false;
  /** This tab has changed it, so another tab's changes must not take its place. */
  #isOwn = restored !== null;
  #keeping = 0;
  /** Longer for a large text, so that keeping it takes little of the time in which one types. */
  #keepingMs = leastKeepingMs;
  /**
   * What there is to undo in each draft, by its id.
   * @type {Map<string, object>}
   */
  #histories = new Map(restored ? [[restored.current.id, restored.history]] : []);

  constructor() {
    window.addEventListener("storage", () => {
      this.#keep();
      listStrategies(this.draft);
    });
    document.addEventListener("visibilitychange", () => this.#keep());
    window.addEventListener("beforeunload", (event) => {
      this.#keep();
      if (!isAllStored()) event.preventDefault();
    });
    this.#load();
  }

  get request() {
    const { file, text, settings } = this.draft;
    return { file, text, settings };
  }

  /** @param {Draft} draft */
  use(draft) {
    this.#keep();
    jobs.cancel();
    this.#histories.set(this.draft.id, this.editor.history);
    this.#isOwn &&= draft === this.draft;
    this.draft = draft;
    this.#load();
  }

  /** @param {Partial<Draft>} changes */
  change(changes) {
    Object.assign(this.draft, changes);
    this.#changed();
    this.#showControls();
  }

  discard() {
    discard(this.draft);
    this.draft.isEdited = false;
    this.use(draftOf(examples[0]));
  }

  /**
   * @param {"fix" | "complete"} job
   * @param {Request} more
   */
  async rewrite(job, more) {
    const answer = await jobs.run(job, { ...this.request, ...more });
    if (!answer) return;
    const { text, file, says } = answer;
    if (file) {
      const old = this.draft;
      this.use(newDraft(file, { text, kind: "text" }, old.settings));
      this.change({ isEdited: true, pinned: { file: old.file, ...old.pinned } });
      says.push(say("now-another-file", file.name, old.file.name));
    } else if (text !== this.draft.text) {
      this.editor.replace(text);
      says.push(say("can-undo"));
    }
    jobs.notify("pass", says.join(" "));
  }

  #load() {
    this.editor.load(this.draft.text, this.#histories.get(this.draft.id));
    this.#keep();
    this.#showControls();
    this.#checker.check(this.draft);
  }

  #onEdit() {
    this.draft.text = this.editor.text;
    if (this.draft.isEdited) this.#changed();
    else this.change({ isEdited: true });
  }

  #changed() {
    this.#isDirty = this.#isOwn = true;
    this.#keeping ||= window.setTimeout(() => this.#keep(), this.#keepingMs);
    jobs.interrupt();
    this.#checker.check(this.draft);
  }

  #keep() {
    const start = performance.now();
    clearTimeout(this.#keeping);
    this.#keeping = 0;
    const { id } = this.draft;
    if (this.draft.isEdited && (this.#isDirty || (this.#isOwn && isOvertaken(this.draft)))) store(this.draft);
    if (this.draft.id !== id) listStrategies(this.draft);
    this.#isDirty = false;
    keepInTab(this.draft, this.editor.history);
    byId("not-stored").hidden = isAllStored();
    this.#keepingMs = Math.max(leastKeepingMs, 20 * (performance.now() - start));
  }

  #showControls() {
    const { file, kind, isPinned, isEdited, settings } = this.draft;
    byId("file-name").textContent = file.name;
    byId("file-kind").textContent = kind === "text" ? "" : say(kind === "document" ? "is-document" : "is-workbook");
    byId("since").textContent = say(isPinned ? "since-pinned" : "since-opened");
    byId("discard").hidden = !isEdited;
    listStrategies(this.draft);
    showSettings(settings);
  }
}
