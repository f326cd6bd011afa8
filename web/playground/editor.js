import {
  defaultKeymap,
  history,
  historyKeymap,
  isolateHistory,
  redo,
  redoDepth,
  undo,
  undoDepth,
} from '@codemirror/commands';
import { html } from '@codemirror/lang-html';
import { javascript } from '@codemirror/lang-javascript';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { Compartment, EditorState, StateEffect, StateField } from '@codemirror/state';
import { Decoration, drawSelection, EditorView, keymap, lineNumbers, runScopeHandlers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { followPointer, rangeOf } from '../ui/pointer.js';

/** @import { Diagnostic } from '@codemirror/lint' */
/** @import { ChangeSet, StateEffectType } from '@codemirror/state' */
/** @import { SourceRange } from '../ui/pointer.js' */
/** @import { TextEdit } from '../ui/records.js' */
/** @typedef {{from: number, to: number, insert: string}} Change */

const colours = HighlightStyle.define([
  { tag: tags.tagName, color: 'var(--helper)' },
  { tag: [tags.attributeName, tags.keyword], color: 'var(--keyword)' },
  { tag: [tags.attributeValue, tags.string, tags.number], color: 'var(--string)' },
  { tag: [tags.comment, tags.angleBracket], color: 'var(--muted)' },
]);

const look = EditorView.theme({
  '&': { height: '100%', fontSize: 'var(--editor-size)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.6', scrollbarWidth: 'thin' },
  '.cm-gutters': { border: 'none', background: 'var(--surface)', color: 'var(--muted)', paddingLeft: '4px' },
  '.cm-cursor': { borderLeftColor: 'var(--ink)' },
  '.cm-selectionBackground': { background: 'color-mix(in srgb, var(--accent) 35%, transparent) !important' },
  '.cm-tooltip': { maxWidth: '400px', border: '1px solid var(--rule)', background: 'var(--surface)' },
  '.pointed': { background: 'color-mix(in srgb, var(--accent) 16%, transparent)', paddingBlock: '0.2em' },
});

/** @type {StateEffectType<SourceRange | undefined>} */
const pointing = StateEffect.define();
const pointedMark = Decoration.mark({ class: 'pointed' });
const pointedRange = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const effect = effects.find((each) => each.is(pointing));
    if (!effect) return docChanged ? Decoration.none : marks;
    const range = effect.value;
    const isVisible = range && range.from < range.to && range.to <= newDoc.length;
    return isVisible ? Decoration.set(pointedMark.range(range.from, range.to)) : Decoration.none;
  },
  provide: (field) => EditorView.decorations.from(field),
});

// The engine does not count a byte-order mark, so with one in the text every offset would be off by one.
const withoutByteOrderMark = EditorState.transactionFilter.of((transaction) =>
  transaction.newDoc.sliceString(0, 1) === '\uFEFF'
    ? [transaction, { changes: { from: 0, to: 1 }, sequential: true }]
    : transaction,
);

// Closing tags by itself would get in the way of trying out broken markup.
const languages = {
  markup: html({ autoCloseTags: false, matchClosingTags: false, selfClosingTags: true }),
  script: javascript({ jsx: true, typescript: true }).language,
};
const language = new Compartment();

/** @type {(edits: TextEdit[]) => Change[]} An edit that several fixes hold applies once. */
export function changesOfEdits(edits) {
  const changes = edits.map((edit) => ({ ...rangeOf(edit), insert: edit.text }));
  return [...new Map(changes.map((change) => [JSON.stringify(change), change])).values()];
}

/** @type {(before: string, after: string) => Change[]} It spares their common ends, so the cursor and the view stay. */
export function changesBetween(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return [{ from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) }];
}

/** @param {ChangeSet} changes */
function keepsAnyText(changes) {
  let keeps = false;
  changes.iterGaps(() => (keeps = true));
  return keeps;
}

export class Editor {
  #extensions;
  #view;
  /** @type {Map<string, EditorState>} The texts that were put aside, with their undo histories. */
  #putAside = new Map();

  /**
   * @param {string} text
   * @param {{onEdit: (text: string, replacesAll: boolean) => void, onPoint: (offset: number | null) => void}} listeners
   */
  constructor(text, { onEdit, onPoint }) {
    this.#extensions = [
      lineNumbers(),
      history(),
      drawSelection(),
      // Tab is left to the browser, so that the keyboard can leave the editor.
      keymap.of([...defaultKeymap, ...historyKeymap]),
      keymap.of(historyKeymap.map((binding) => ({ ...binding, scope: 'page' }))),
      language.of(languages.markup),
      syntaxHighlighting(colours),
      look,
      pointedRange,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'Template' }),
      withoutByteOrderMark,
      EditorView.updateListener.of(({ docChanged, changes, selectionSet, state }) => {
        if (docChanged) onEdit(state.doc.toString(), !keepsAnyText(changes));
        else if (selectionSet) onPoint(state.selection.main.head);
      }),
      EditorView.domEventHandlers({
        pointermove: (event, view) => onPoint(event.buttons === 0 ? view.posAtCoords(event) : null),
        pointerleave: () => onPoint(null),
        blur: () => onPoint(null),
      }),
    ];
    const view = (this.#view = new EditorView({ doc: text, extensions: this.#extensions }));
    this.element = view.dom;

    followPointer(view.dom, (range, isFromElsewhere) => {
      view.dispatch({ effects: pointing.of(range) });
      if (range && isFromElsewhere) revealOffset(view, range.from);
    });
    // After a fix the focus is elsewhere. Only a field that takes text has a history of its own.
    addEventListener('keydown', (event) => {
      const field = /** @type {Element} */ (event.target).closest('.cm-content, textarea, input:not([type=checkbox])');
      if (!field && runScopeHandlers(view, event, 'page')) event.preventDefault();
    });
  }

  get canUndo() {
    return undoDepth(this.#view.state) > 0;
  }

  get canRedo() {
    return redoDepth(this.#view.state) > 0;
  }

  undo() {
    undo(this.#view);
  }

  redo() {
    redo(this.#view);
  }

  /** @param {Change[]} changes One step of the undo history. */
  edit(changes) {
    this.#view.dispatch({ changes, annotations: isolateHistory.of('full') });
  }

  /** @param {string} text Other work, with an undo history of its own. */
  switchTo(text) {
    const { state } = this.#view;
    if (state.doc.toString() === text) return;
    this.#putAside.set(state.doc.toString(), state);
    this.#view.setState(this.#putAside.get(text) ?? EditorState.create({ doc: text, extensions: this.#extensions }));
  }

  /** @param {keyof typeof languages} name */
  colourAs(name) {
    if (language.get(this.#view.state) === languages[name]) return;
    this.#view.dispatch({ effects: language.reconfigure(languages[name]) });
  }

  /** @param {Diagnostic[]} problems */
  underline(problems) {
    this.#view.dispatch(setDiagnostics(this.#view.state, problems));
  }
}

/** @type {(view: EditorView, offset: number) => void} Unlike `scrollIntoView`, this leaves the page where it is. */
function revealOffset(view, offset) {
  const { top } = view.lineBlockAt(Math.min(offset, view.state.doc.length));
  const { scrollTop, clientHeight } = view.scrollDOM;
  if (top < scrollTop || top > scrollTop + clientHeight - 24) view.scrollDOM.scrollTop = top - clientHeight / 4;
}
