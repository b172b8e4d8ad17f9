// From an edit to all that is shown of it. The verdict comes first, and by a worker of its own.
import { findAll, make } from "../../page/board.js";
import { readBoard, say } from "../../page/data.js";
import { showCursor, showGame } from "./cursor.js";
import { Lane } from "./lane.js";
import { banner, clearExploration, showComparison, showExploration, showFailure, showSummary } from "./panes.js";
import { announce, showSides, showTile } from "./verdicts.js";
import { button, byId, prose } from "./words.js";

/** @import { Board } from "../../page/data.js" */
/** @import { Draft } from "./drafts.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Check, Exploration, Mark, Request } from "./messages.js" */

/** @typedef {{fix: (isSafe: boolean) => void, chooseGame: (name: string) => void}} Actions */

/** @param {...string} ids */
function markCurrent(...ids) {
  for (const id of ids) byId(id).ariaBusy = "false";
}

export class Checker {
  #verdicts = new Lane();
  #details = new Lane();
  #editor;
  #actions;
  /**
   * Of the text as it is now. Each edit starts a new one.
   * @type {{check?: Check, exploration?: Exploration, board?: Board}}
   */
  #known = {};

  /**
   * @param {Editor} editor
   * @param {Actions} actions
   */
  constructor(editor, actions) {
    this.#editor = editor;
    this.#actions = actions;
  }

  /** @param {Draft} draft */
  async check(draft) {
    const { file, text, settings } = draft;
    this.#known = {};
    this.#details.cancel();
    for (const element of findAll(document, "[aria-busy]")) element.ariaBusy = "true";

    const check = await this.#verdicts.ask("check", { file, text, settings });
    if (!check) return;
    showSides(check);
    markCurrent("editor", "summary-of-draft");
    if ("failure" in check) {
      this.#editor.showFailure(check);
      showFailure(check.failure);
      this.#showNoComparison("unchecked", say("not-compared"), banner("unchecked", check.failure));
      return this.#showDetails();
    }
    this.#known.check = check;
    this.#editor.showCheck(check, this.#describe);
    const { hint } = check;
    const safe = check.marks.filter((mark) => mark.fix?.isSafe);
    showSummary(check, {
      otherGame: hint ? button(say("check-as", hint.game), () => this.#follow(hint)) : undefined,
      fixAll: safe.length > 1 ? button(say("apply-all"), () => this.#actions.fix(true)) : undefined,
    });
    if (await this.#compare(draft)) await this.#explore({ file, text, settings }, check);
  }

  /** @param {NonNullable<Check["hint"]>} hint */
  #follow(hint) {
    if (hint !== this.#known.check?.hint) return;
    if (hint.heading) this.#editor.apply([{ from: 0, to: 0, insert: `${hint.heading}\n` }]);
    else this.#actions.chooseGame(hint.game);
  }

  followCursor() {
    if (byId("cursor").ariaBusy === "false") showCursor(this.#editor.cursorLine, this.#known, this.#describe);
  }

  /**
   * @param {Draft} draft
   * @returns {Promise<boolean>} False if an edit came first.
   */
  async #compare({ file, text, pinned, settings }) {
    const lead = make("p", { className: "lead" }, say("changes-lead"));
    if (text === pinned.text) return this.#showNoComparison("absent", say("unchanged"), lead);
    if (pinned.text.trim() === "") return this.#showNoComparison("absent", say("nothing-before"), lead);
    const comparison = await this.#details.ask("compare", { file, text, pinned: { file, ...pinned }, settings });
    if (!comparison) return false;
    if ("failure" in comparison)
      return this.#showNoComparison(
        "unchecked",
        say("not-compared"),
        banner("unchecked", say("cannot-compare", comparison.failure)),
      );
    showTile("edits", comparison.state, comparison.summary, comparison.example);
    announce(comparison.summary, "announced-changes");
    showComparison(comparison);
    markCurrent("changes");
    return true;
  }

  /**
   * @param {string} state
   * @param {string} says
   * @param {HTMLElement} reason
   */
  #showNoComparison(state, says, reason) {
    showTile("edits", state, says);
    announce("", "announced-changes");
    byId("changes").replaceChildren(reason);
    markCurrent("changes");
    return true;
  }

  /**
   * @param {Request} request
   * @param {Check} check
   */
  async #explore(request, check) {
    const exploration = await this.#details.ask("explore", request);
    if (!exploration) return;
    if ("failure" in exploration) {
      clearExploration(exploration.failure);
    } else {
      const board = readBoard(exploration.board);
      Object.assign(this.#known, { exploration, board });
      showExploration(exploration, board, check.marks, this.#fixButtons);
    }
    this.#showDetails();
  }

  #showDetails() {
    showGame(this.#known.exploration ?? null);
    markCurrent("cursor", "finding-cards", "branches", "play");
    this.followCursor();
  }

  /** @param {Mark} mark */
  #describe = (mark) => {
    const title = make("a", { className: "badge", href: `#${mark.anchor}` }, mark.title);
    const fix = mark.fix ? [make("p", { className: "proof" }, ...prose(mark.fix.says))] : [];
    const says = make("p", {}, title, " ", ...prose(mark.says));
    return make("div", { className: `remark ${mark.severity}` }, says, ...fix, ...this.#fixButtons(mark));
  };

  /** @param {Mark} mark */
  #fixButtons = (mark) => {
    const { fix } = mark;
    if (!fix) return [];
    const apply = () => {
      // It was proved for the text that was checked, and for no other.
      if (!this.#known.check?.marks.includes(mark)) return;
      if (fix.edits) this.#editor.apply(fix.edits);
      else this.#actions.fix(fix.isSafe);
    };
    return [Object.assign(button(say(fix.edits ? "apply" : "apply-together"), apply), { className: "primary" })];
  };
}
