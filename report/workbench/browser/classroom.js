// A class's files, with settings of their own: the summary, in the editor's place.
import { findAll, findOne, make } from "../../page/board.js";
import { say } from "../../page/data.js";
import { showSettings } from "./choosers.js";
import { download, jobs } from "./jobs.js";
import { button, byId } from "./words.js";

/** @import { RawFile, Settings } from "./messages.js" */

export class Classroom {
  /** @type {{files: RawFile[], settings: Settings}} */
  request = { files: [], settings: { game: "", flags: {} } };
  #open;

  /** @param {(file: RawFile, settings: Settings) => void} open */
  constructor(open) {
    this.#open = open;
  }

  get isShown() {
    return !byId("class").hidden;
  }

  set isShown(isShown) {
    byId("class").hidden = !isShown;
    byId("to-class").hidden = isShown || this.request.files.length === 0;
    for (const element of findAll(document, ".for-draft")) element.hidden = isShown;
  }

  /** @param {Partial<Classroom["request"]>} changes */
  async show(changes = {}) {
    const request = (this.request = { ...this.request, ...changes });
    const { files, settings } = request;
    const roster = byId("roster");
    const keepsFocus = this.isShown && !roster.contains(document.activeElement);
    roster.replaceChildren();
    this.isShown = true;
    if (!keepsFocus) byId("class").focus();
    showSettings(settings);

    const answer = await jobs.run("roster", request);
    if (request !== this.request) return;
    if (!answer) return roster.append(button(say("check-again"), () => this.show()));
    roster.innerHTML = answer.html;
    roster.append(make("p", { className: "aside" }, say("class-lead")));
    findOne(roster, "thead tr").append(make("th", { scope: "col" }, say("report")));
    findAll(roster, "tbody tr").forEach((row, at) => {
      const file = files[at];
      const report = button(say("download"), () => download("report", { file, settings, format: "html" }));
      report.ariaLabel = say("report-of", file.name);
      row.append(make("td", {}, report));
      findOne(row, "a").addEventListener("click", () => this.#open(file, settings));
    });
  }
}
