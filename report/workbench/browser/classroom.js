// A class's files: the summary, in the editor's place.
import { findAll, findOne, make } from "../../page/board.js";
import { say } from "../../page/data.js";
import { download, jobs } from "./jobs.js";
import { button, byId } from "./words.js";

/** @import { RawFile, Settings } from "./messages.js" */

/** @type {RawFile[]} */
let files = [];

export const isClassShown = () => !byId("class").hidden;

/** @param {boolean} isShown */
export function toggleClass(isShown) {
  byId("class").hidden = !isShown;
  byId("to-class").hidden = isShown || files.length === 0;
  for (const element of findAll(document, ".for-draft")) element.hidden = isShown;
}

/**
 * @param {Settings} settings
 * @param {(file: RawFile) => void} open
 * @param {RawFile[]} handedIn
 */
export async function showClass(settings, open, handedIn = files) {
  files = handedIn;
  byId("roster").replaceChildren();
  toggleClass(true);
  byId("grades").onclick = () => download("grades", { files, settings });
  byId("reports").onclick = () => download("reports", { files, settings });
  const roster = await jobs.run("roster", { files, settings });
  if (!roster) return;
  byId("roster").innerHTML = roster.html;
  findOne(byId("roster"), "thead tr").append(make("th", { scope: "col" }, say("report")));
  findAll(byId("roster"), "tbody tr").forEach((row, at) => {
    const file = files[at];
    const report = button(say("download"), () => download("report", { file, settings, format: "html" }));
    report.ariaLabel = say("report-of", file.name);
    row.append(make("td", {}, report));
    findOne(row, "a").addEventListener("click", () => open(file));
  });
}
