// Answers tateti's requests, a line of JSON for each. ../runner.hpp describes them.
"use strict";

const path = require("path");
const dice = require("./dice");
const { Program } = require("./loader");
const { Memories } = require("./memory");
const meter = require("./meter");
const stubs = require("./stubs");
const { Survey } = require("./survey");
const values = require("./values");

/** @typedef {Record<string, any>} Message */

const MOST_GLIMPSES = 12;

/** What promises threw with nobody waiting for them. @type {unknown[]} */
const rejections = [];

/** One program, as it was loaded. */
class Session {
  /** @param {Message} request */
  constructor(request) {
    Object.assign(stubs.state, { cells: request.cells, columns: request.columns, onOutput: () => {} });
    this.program = new Program(request.path, request.text);
    this.scope = this.program.scope;
    this.memories = new Memories(this.scope, request.shares_caches);
    this.usesPromises = /\b(async|await|Promise|import)\b|\brequire\(.\./.test(request.text);
  }

  /** @param {Message} request @param {number[]} tape */
  begin(request, tape = [], number = 0) {
    Object.assign(stubs.state, { consulted: "", timers: new Map(), lastTimer: 0 });
    rejections.length = 0;
    dice.start(request, tape, number);
    meter.start(request.steps, request.seconds);
  }

  /** Lets its timers and promises run out. */
  async settle() {
    do {
      if (this.usesPromises) await new Promise(setImmediate);
      if (rejections.length > 0) throw rejections.shift();
    } while (stubs.runTimer());
  }

  /** @param {Message} request */
  async load(request) {
    const { program } = this;
    this.begin(request);
    let loaded;
    try {
      loaded = program.load(request.path, request.text, request.adapter?.text);
    } catch (error) {
      return { error: program.trouble(error) };
    }
    await this.settle().catch((error) => program.stumble(error));
    program.loading = false;
    if (meter.state.halted) return { halted: meter.state.halted, error: program.stumbles[0] ?? {} };
    const { page } = program;
    Object.assign(this.scope, page.aspects, { $board: null, $listeners: page.listeners });
    Object.assign(this.scope, { "cell-click": page.click.bind(page), $clickOn: page.clickOn.bind(page) });
    this.scope.exports ??= loaded.module.exports;
    this.memories.save();
    this.memories.current = undefined; // the survey calls some of its functions
    const survey = request.survey ? new Survey(loaded.tokens, loaded.outline, this.scope) : undefined;
    return {
      steps: meter.state.steps,
      lines: meter.linesRun(),
      clicks: page.takesClicks(),
      missing: program.missing,
      drawn: dice.state.draws.length > 0 || dice.state.unlisted === "draws" ? (survey?.drawn() ?? []) : [],
      stumbles: program.stumbles,
      imports: [...program.modules.keys()].slice(1).map((file) => path.relative(path.dirname(request.path), file)),
      ...survey?.report(),
    };
  }

  /**
   * Makes the objects that a game needs.
   * @param {Message} request
   */
  async prepare(request) {
    const { scope, program } = this;
    this.memories.restore(0);
    Object.assign(program.page, { board: "", made: 0 });
    this.begin(request);
    try {
      for (const [name, kind, given] of request.objects)
        scope[name] = given ? new scope[kind](...values.decode(scope, given)) : scope[kind];
    } catch (error) {
      return { error: program.trouble(error) };
    }
    const drew = dice.state.draws.length > 0 || dice.state.unlisted === "draws";
    return { memory: this.memories.save(), variables: values.variables(scope), drew };
  }

  /** @param {Message} request */
  async run(request) {
    const runs = [];
    for (const tape of request.tapes) {
      runs.push(await this.runOnce(request, tape, runs.length));
      if (meter.state.halted === "time") break;
    }
    return { runs, caches: this.memories.shared.size };
  }

  /** @param {Message} request @param {Message} run */
  async call(request, run) {
    const { scope } = this;
    const owner = values.ownerOf(request.function);
    const result = values
      .lookUp(scope, request.function)
      .apply(owner ? values.lookUp(scope, owner) : stubs.stub("this"), values.decode(scope, request.arguments));
    if (result instanceof Promise)
      result.then(
        (value) => (run.result = values.encode(value)),
        (error) => rejections.push(error),
      );
    else run.result = values.encode(result);
    await this.settle();
  }

  /** @param {Message} request @param {number[]} tape @param {number} number */
  async runOnce(request, tape, number) {
    const { scope } = this;
    this.memories.restore(request.memory);
    Object.assign(this.program.page, { board: request.sets_board ? request.board : "", newest: undefined });
    /** @type {(() => void)[]} */
    const undo = [];
    /** @type {string[]} */
    const glimpses = [];
    // A program that announces the end of a game may then clear the board.
    const glimpse = () => {
      const board = JSON.stringify(values.encode(values.lookUp(scope, request.board)));
      if (board !== glimpses.at(-1) && glimpses.push(board) > MOST_GLIMPSES) glimpses.shift();
    };
    stubs.state.onOutput = request.writes ? glimpse : () => {};
    /** @type {Message} */
    const run = {};
    this.begin(request, tape, number);
    try {
      for (const [name, value] of request.set) values.assign(scope, name, values.decode(scope, value), undo);
      await this.call(request, run);
    } catch (error) {
      if (!/^(input|exit)$/.test(meter.state.halted)) run.error = this.program.trouble(error);
    }
    const { steps, halted } = meter.state;
    const { draws, unlisted } = dice.state;
    const watched = request.watch.map((/** @type {string} */ name) => values.encode(values.lookUp(scope, name)));
    Object.assign(run, {
      steps,
      lines: meter.linesRun(),
      draws,
      unlisted,
      consulted: stubs.state.consulted,
      halted,
      watched,
    });
    if (request.writes) {
      glimpse();
      run.boards = glimpses.map((board) => JSON.parse(board));
    }
    for (const step of undo.reverse()) step();
    run.memory = this.memories.afterMove(request.memory);
    return run;
  }
}

/** @param {AsyncIterable<string>} input */
async function serve(input) {
  Error.stackTraceLimit = 30;
  process.on("unhandledRejection", (error) => rejections.push(error));
  dice.install();
  /** @type {any} */
  let session;
  for await (const line of input) {
    const request = JSON.parse(line);
    if (request.do === "load") session = new Session(request);
    process.stdout.write(`${JSON.stringify(await session[request.do](request))}\n`);
  }
}

module.exports = { serve };
