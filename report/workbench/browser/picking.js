// Files that are chosen or dropped.
import { about } from "built:data";
import { say } from "../../page/data.js";
import { droppedFiles } from "./folders.js";
import { jobs } from "./jobs.js";
import { byId } from "./words.js";

/** @import { Picked } from "./folders.js" */
/** @import { RawFile } from "./messages.js" */

const mostFiles = 200;
const mostMebibytes = 64;

/**
 * @param {Promise<Picked[]>} picking
 * @param {(files: RawFile[]) => void} use
 */
async function read(picking, use) {
  /** @type {RawFile[]} */
  const files = [];
  try {
    // A byte past the limit is enough for the reader to refuse it.
    const picked = (await picking).map(({ name, file }) => ({ name, part: file.slice(0, about.mostBytes + 1) }));
    if (picked.length > mostFiles || picked.reduce((sum, { part }) => sum + part.size, 0) > mostMebibytes << 20)
      return jobs.notify("fail", say("too-many", mostFiles, mostMebibytes));
    for (const { name, part } of picked) files.push({ name, bytes: new Uint8Array(await part.arrayBuffer()) });
  } catch {
    return jobs.notify("fail", say("unreadable-file"));
  }
  if (files.length > 0) use(files.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true })));
}

/**
 * @param {string} buttonId
 * @param {string} inputId
 * @param {(files: RawFile[]) => void} use
 */
export function onChosenFiles(buttonId, inputId, use) {
  const input = /** @type {HTMLInputElement} */ (byId(inputId));
  byId(buttonId).addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    read(Promise.resolve([...(input.files ?? [])].map((file) => ({ name: file.name, file }))), use);
    input.value = "";
  });
}

/** @param {(files: RawFile[]) => void} use */
export function onDroppedFiles(use) {
  const target = byId("drop");
  for (const type of /** @type {const} */ (["dragenter", "dragover", "drop"]))
    window.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      target.hidden = type === "drop";
      if (type === "drop") read(droppedFiles(event.dataTransfer, mostFiles + 1), use);
    });
  target.addEventListener("dragleave", () => (target.hidden = true));
}
