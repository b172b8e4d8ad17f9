// Answers requests away from the page's own thread.
import glue from "built:glue";
import { zipSync } from "fflate";
import { startCore } from "./core.js";

/** @import { Download } from "./messages.js" */

/** @type {ReturnType<typeof startCore> | undefined} */
let core;

/** @param {Partial<Download>} answer */
function zipped(answer) {
  if (!answer.archive || !answer.files) return answer;
  const bytes = zipSync(Object.fromEntries(answer.files.map((file) => [file.name, file.bytes])));
  return { files: [{ name: answer.archive, bytes }] };
}

onmessage = (/** @type {MessageEvent<{module: WebAssembly.Module, request: object}>} */ { data }) => {
  core ??= startCore(glue, data.module, (progress) => postMessage({ progress }));
  core
    .then((ask) => postMessage({ answer: zipped(/** @type {Partial<Download>} */ (ask(data.request))) }))
    .catch(reportError);
};
