import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { html } from '@codemirror/lang-html';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { EditorState, StateEffect, StateField } from '@codemirror/state';
import { Decoration, drawSelection, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { followPointer } from '../ui/pointer.js';

/** @import { Diagnostic } from '@codemirror/lint' */
/** @import { ChangeSpec, StateEffectType } from '@codemirror/state' */
/** @import { SourceRange } from '../ui/pointer.js' */

const colours = HighlightStyle.define([
  { tag: tags.tagName, color: 'var(--helper)' },
  { tag: [tags.attributeName, tags.keyword], color: 'var(--keyword)' },
  { tag: [tags.attributeValue, tags.string, tags.number], color: 'var(--string)' },
  { tag: [tags.comment, tags.angleBracket], color: 'var(--muted)' },
]);

const look = EditorView.theme({
  '&': { height: '100%', fontSize: '13px' },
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

/**
 * @param {string} text
 * @param {{onEdit: (text: string) => void, onPoint: (offset: number | null) => void}} listeners
 */
export function createEditor(text, { onEdit, onPoint }) {
  const view = new EditorView({
    doc: text,
    extensions: [
      lineNumbers(),
      history(),
      drawSelection(),
      // Tab is left to the browser, so that the keyboard can leave the editor.
      keymap.of([...defaultKeymap, ...historyKeymap]),
      // Closing tags by itself would get in the way of trying out broken markup.
      html({ autoCloseTags: false, matchClosingTags: false, selfClosingTags: true }),
      syntaxHighlighting(colours),
      look,
      pointedRange,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'Template' }),
      withoutByteOrderMark,
      EditorView.updateListener.of(({ docChanged, selectionSet, state }) => {
        if (docChanged) onEdit(state.doc.toString());
        else if (selectionSet) onPoint(state.selection.main.head);
      }),
      EditorView.domEventHandlers({
        pointermove: (event, view) => onPoint(event.buttons === 0 ? view.posAtCoords(event) : null),
        pointerleave: () => onPoint(null),
        blur: () => onPoint(null),
      }),
    ],
  });

  followPointer(view.dom, (range, isFromElsewhere) => {
    view.dispatch({ effects: pointing.of(range) });
    if (range && isFromElsewhere) revealOffset(view, range.from);
  });

  /** @param {ChangeSpec} changes One step of the undo history. */
  const edit = (changes) => view.dispatch({ changes, annotations: isolateHistory.of('full') });
  return {
    element: view.dom,
    edit,
    setText: (/** @type {string} */ insert) => edit({ from: 0, to: view.state.doc.length, insert }),
    underline: (/** @type {Diagnostic[]} */ problems) => view.dispatch(setDiagnostics(view.state, problems)),
  };
}

/** @type {(view: EditorView, offset: number) => void} Unlike `scrollIntoView`, this leaves the page where it is. */
function revealOffset(view, offset) {
  const { top } = view.lineBlockAt(Math.min(offset, view.state.doc.length));
  const { scrollTop, clientHeight } = view.scrollDOM;
  if (top < scrollTop || top > scrollTop + clientHeight - 24) view.scrollDOM.scrollTop = top - clientHeight / 4;
}
