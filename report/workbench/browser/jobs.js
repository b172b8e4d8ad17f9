// Work that someone asked for, with the notice that tells how it goes.
import { make } from "../../page/board.js";
import { say } from "../../page/data.js";
import { Lane } from "./lane.js";
import { button, byId, prose } from "./words.js";

/** @import { Answers, Request } from "./messages.js" */

/** One job at a time: the next takes its place. */
class Jobs {
  #lane = new Lane();
  #text = make("p", { role: "status" });
  #button = make("span", {});
  #notice = byId("notices").appendChild(make("div", { className: "notice" }, this.#text, this.#button));

  /** @type {Element | null} */
  #focusedBefore = null;

  /** Takes the notice away too. */
  cancel = () => {
    this.#lane.cancel();
    if (!this.#notice.contains(document.activeElement)) this.#focusedBefore = document.activeElement;
    else if (this.#focusedBefore instanceof HTMLElement) this.#focusedBefore.focus();
    this.#notice.className = "notice";
    this.#text.replaceChildren();
    this.#button.replaceChildren();
  };

  /** What a job would give, and what the last one said, is of the old text. */
  interrupt() {
    if (this.#notice.matches(".working")) this.notify("warning", say("interrupted"));
    else if (!this.#notice.matches(".warning")) this.cancel();
  }

  /**
   * @param {"pass" | "fail" | "warning" | "working"} state
   * @param {string} sentences
   */
  notify(state, sentences) {
    this.cancel();
    this.#notice.className = `notice shown ${state}`;
    this.#text.append(...prose(sentences));
    this.#button.append(button(say(state === "working" ? "cancel" : "dismiss"), this.cancel));
  }

  /**
   * @template {keyof Answers} Job
   * @param {Job} job
   * @param {Request} request
   * @returns {Promise<Answers[Job] | null>} Null if it was cancelled, or failed and has said why.
   */
  async run(job, request) {
    this.notify("working", say("working"));
    const answer = await this.#lane.ask(job, request, (line) => (this.#text.textContent = line));
    if (!answer) return null;
    this.cancel();
    if (!("failure" in answer)) return answer;
    this.notify("fail", answer.failure);
    return null;
  }
}

/** These change what the page shows, so an edit cancels them. */
export const jobs = new Jobs();

/** Only their own button cancels these, and each waits its turn. */
const downloads = new Jobs();
let lastDownload = Promise.resolve();

/**
 * @param {"save" | "report" | "card" | "grades" | "reports"} job
 * @param {Request} request
 */
export function download(job, request) {
  lastDownload = lastDownload.then(async () => {
    const answer = await downloads.run(job, request);
    for (const { name, bytes } of answer?.files ?? []) {
      // With a type, some browsers would add an extension of their own.
      const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
      make("a", { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    }
    if (answer?.says?.length) downloads.notify("pass", answer.says.join(" "));
  });
}
