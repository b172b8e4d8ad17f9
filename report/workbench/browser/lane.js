// A worker that answers one request at a time, and always the newest.
import { workerScript } from "built:data";
import { say } from "../../page/data.js";

/** @import { Answers, Failure, Request } from "./messages.js" */

/** How long a request that nobody waits for may still run. A new worker has to solve its game again. */
const patienceMs = 250;

async function compile() {
  const packed = atob(document.getElementById("core")?.textContent ?? "");
  const bytes = new Uint8Array(packed.length).map((_, at) => packed.charCodeAt(at));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

/** Null if this browser cannot run it. */
const compiled = compile().catch(() => null);
const workerUrl = URL.createObjectURL(new Blob([workerScript], { type: "text/javascript" }));

/** @typedef {{request: object, settle: (answer: unknown) => void, onProgress: (line: string) => void}} Errand */

export class Lane {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Errand | undefined} */
  #running;
  /** @type {Errand | undefined} */
  #waiting;
  #startedAt = 0;
  #deadline = 0;

  /**
   * @template {keyof Answers} Job
   * @param {Job} job
   * @param {Request} request
   * @param {(line: string) => void} onProgress
   * @returns {Promise<Answers[Job] | Failure | null>} Null if it was cancelled, as the next request does.
   */
  ask(job, request, onProgress = () => {}) {
    this.cancel();
    return new Promise((resolve) => {
      const settle = /** @type {Errand["settle"]} */ (resolve);
      this.#waiting = { request: { ...request, job, language: document.documentElement.lang }, settle, onProgress };
      compiled.then((module) => this.#start(module));
    });
  }

  cancel() {
    this.#waiting?.settle(null);
    this.#waiting = undefined;
    if (!this.#running) return;
    this.#running.settle(null);
    this.#running.onProgress = () => {};
    clearTimeout(this.#deadline);
    this.#deadline = window.setTimeout(() => this.#stop(null), this.#startedAt + patienceMs - performance.now());
  }

  /** @param {WebAssembly.Module | null} module */
  #start(module) {
    if (this.#running || !this.#waiting) return;
    [this.#running, this.#waiting] = [this.#waiting, undefined];
    this.#startedAt = performance.now();
    if (!module) return this.#stop({ failure: say("old-browser"), line: 0 });
    this.#worker ??= Object.assign(new Worker(workerUrl), {
      onmessage: (/** @type {MessageEvent<{progress?: string, answer?: unknown}>} */ { data }) =>
        data.progress === undefined ? this.#finish(data.answer) : this.#running?.onProgress(data.progress),
      onerror: () => this.#stop({ failure: say("crashed"), line: 0 }),
    });
    this.#worker.postMessage({ module, request: this.#running.request });
  }

  /** @param {Failure | null} answer */
  #stop(answer) {
    if (this.#worker) Object.assign(this.#worker, { onmessage: null, onerror: null }).terminate();
    this.#worker = undefined;
    this.#finish(answer);
  }

  /** @param {unknown} answer */
  #finish(answer) {
    clearTimeout(this.#deadline);
    this.#running?.settle(answer);
    this.#running = undefined;
    compiled.then((module) => this.#start(module));
  }
}
