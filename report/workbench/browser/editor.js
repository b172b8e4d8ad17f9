// The editor, and what a check marks in it.
import {
  defaultKeymap,
  history,
  historyField,
  historyKeymap,
  insertNewlineKeepIndent,
  isolateHistory,
  redo,
  undo,
} from "@codemirror/commands";
import { linter, lintGutter, nextDiagnostic, setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import {
  closeHoverTooltips,
  Decoration,
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
  WidgetType,
} from "@codemirror/view";
import { make } from "../../page/board.js";
import { say } from "../../page/data.js";

/** @import { Diagnostic } from "@codemirror/lint" */
/** @import { DecorationSet } from "@codemirror/view" */
/** @import { StateEffectType } from "@codemirror/state" */
/** @import { Check, Edit, Failure, Mark } from "./messages.js" */

class Reading extends WidgetType {
  /** @param {string} text */
  constructor(text) {
    super();
    this.text = text;
  }

  /** @param {Reading} other */
  eq(other) {
    return other.text === this.text;
  }

  // A screen reader would take it for part of the text. The cursor's panel says it instead.
  toDOM() {
    return make("span", { className: "reading", ariaHidden: "true" }, this.text);
  }

  ignoreEvent() {
    return false;
  }
}

/** @type {StateEffectType<DecorationSet>} */
const setNotes = StateEffect.define();
const notes = StateField.define({
  create: () => Decoration.none,
  update: (old, change) => change.effects.find((effect) => effect.is(setNotes))?.value ?? old.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

const wording = new Compartment();
const words = () => [EditorView.contentAttributes.of({ "aria-label": say("editor") }), placeholder(say("placeholder"))];

const centred = (/** @type {number} */ offset) => EditorView.scrollIntoView(offset, { y: "center" });

export class Editor {
  #view;
  #extensions;

  /**
   * @param {HTMLElement} parent
   * @param {{onEdit: () => void, onCursor: () => void}} listeners
   */
  constructor(parent, { onEdit, onCursor }) {
    this.#extensions = [
      [lineNumbers(), lintGutter(), highlightActiveLineGutter(), highlightSpecialChars(), EditorView.lineWrapping],
      [history(), notes, linter(null)],
      keymap.of([
        { key: "Enter", run: insertNewlineKeepIndent },
        { key: "F8", run: nextDiagnostic },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.updateListener.of((update) => {
        if (update.docChanged) onEdit();
        else if (update.selectionSet) onCursor();
      }),
      // A dropped file is opened, not pasted.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
    ];
    this.#view = new EditorView({ parent });
    document.addEventListener("focusin", ({ target }) => {
      if (!parent.contains(/** @type {Node} */ (target))) this.#view.dispatch({ effects: closeHoverTooltips });
    });
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  get cursorLine() {
    return this.#view.state.doc.lineAt(this.#view.state.selection.main.head);
  }

  /** The text, the cursor and what there is to undo, as plain data. */
  get history() {
    return this.#view.state.toJSON({ history: historyField });
  }

  /**
   * @param {string} doc
   * @param {{doc?: string}} [history] It is used only if it ends in that text.
   */
  load(doc, history) {
    const extensions = [this.#extensions, wording.of(words())];
    const state =
      history?.doc === doc
        ? EditorState.fromJSON(history, { extensions }, { history: historyField })
        : EditorState.create({ doc, extensions });
    this.#view.setState(state);
    this.#view.scrollDOM.scrollTop = 0;
    if (state.selection.main.head > 0) this.#view.dispatch({ effects: centred(state.selection.main.head) });
  }

  reword() {
    this.#view.dispatch({ effects: wording.reconfigure(words()) });
  }

  /**
   * As one step to undo.
   * @param {Edit[]} changes
   */
  apply(changes) {
    const anchor = Math.min(...changes.map((edit) => edit.from));
    this.#view.dispatch({
      changes,
      selection: { anchor },
      effects: centred(anchor),
      annotations: isolateHistory.of("full"),
    });
    this.#focus();
  }

  /**
   * The cursor goes to where the two first differ.
   * @param {string} text
   */
  replace(text) {
    const old = this.text;
    if (text === old) return;
    let same = 0;
    while (old[same] === text[same]) ++same;
    const from = this.#view.state.doc.lineAt(same).from;
    this.apply([{ from, to: old.length, insert: text.slice(from) }]);
  }

  /** @param {number} number */
  goToLine(number) {
    const anchor = this.#line(number).from;
    this.#view.dispatch({ selection: { anchor }, effects: centred(anchor) });
    this.#focus();
  }

  /** On a phone, the editor's own scrolling would leave the cursor under the verdicts. */
  #focus() {
    this.#view.dom.scrollIntoView({ block: "nearest" });
    this.#view.focus();
  }

  undo = () => undo(this.#view);
  redo = () => redo(this.#view);

  /**
   * @param {Check} check Of the text as it is now.
   * @param {(mark: Mark) => HTMLElement} describe
   */
  showCheck({ marks, readings, asides }, describe) {
    const aside = Decoration.mark({ class: "set-aside", attributes: { title: say("set-aside") } });
    const decorations = [
      ...asides.filter(({ from, to }) => from < to).map(({ from, to }) => aside.range(from, to)),
      ...readings.map(({ line, text }) =>
        Decoration.widget({ widget: new Reading(text), side: 1 }).range(this.#line(line).to),
      ),
    ];
    const diagnostics = marks.map((mark) => ({
      from: mark.from,
      to: mark.to,
      severity: mark.severity === "note" ? /** @type {const} */ ("info") : mark.severity,
      message: mark.says,
      renderMessage: () => describe(mark),
    }));
    this.#annotate(diagnostics, Decoration.set(decorations, true));
  }

  /** @param {Failure} failure */
  showFailure({ failure, line }) {
    const { from, to } = this.#line(line);
    this.#annotate(line > 0 ? [{ from, to, severity: "error", message: failure }] : [], Decoration.none);
  }

  /**
   * @param {Diagnostic[]} diagnostics
   * @param {DecorationSet} decorations
   */
  #annotate(diagnostics, decorations) {
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics), { effects: setNotes.of(decorations) });
  }

  /** @param {number} number */
  #line(number) {
    const { doc } = this.#view.state;
    return doc.line(Math.max(1, Math.min(doc.lines, number)));
  }
}
