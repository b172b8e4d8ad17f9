// Work that someone asked for, with the notice that tells how it goes.
import { say } from "../../page/data.js";
import { Lane } from "./lane.js";
import { button, byId, prose } from "./words.js";

/** @import { Answers, Request } from "./messages.js" */

const lane = new Lane();

export function dismissNotice() {
  byId("notice").className = "notice";
  byId("notice-text").replaceChildren();
  byId("notice-button").replaceChildren();
}

export function cancelJob() {
  lane.cancel();
  dismissNotice();
}

/**
 * @param {"pass" | "fail" | "working"} state
 * @param {string} sentences
 */
export function notify(state, sentences) {
  byId("notice").className = `notice shown ${state}`;
  byId("notice-text").replaceChildren(...prose(sentences));
  byId("notice-button").replaceChildren(
    state === "working" ? button(say("cancel"), cancelJob) : button(say("dismiss"), dismissNotice),
  );
}

/**
 * @template {keyof Answers} Job
 * @param {Job} job
 * @param {Request} request
 * @returns {Promise<Answers[Job] | null>} Null if it was cancelled, or failed and has said why.
 */
export async function runJob(job, request) {
  notify("working", say("working"));
  const answer = await lane.ask(job, request, (line) => (byId("notice-text").textContent = line));
  if (!answer) return null;
  dismissNotice();
  if (!("failure" in answer)) return answer;
  notify("fail", answer.failure);
  return null;
}

/**
 * @param {"save" | "report" | "card" | "grades" | "reports"} job
 * @param {Request} request
 */
export async function download(job, request) {
  const answer = await runJob(job, request);
  for (const { name, bytes } of answer?.files ?? []) {
    // With a type, some browsers would add an extension of their own.
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  if (answer?.says?.length) notify("pass", answer.says.join(" "));
}
