// The buttons that edit the text, and the note that says what one did.
import { fill, h } from '../ui/dom.js';

/** @import { Child } from '../ui/dom.js' */

const doubleTapMilliseconds = 400;
const doubleTapPixels = 24;

/**
 * An edit moves other controls under the pointer, and the rest of a double click must not press them.
 * @param {PointerEvent} first
 */
function swallowRepeatsOf(first) {
  const swallow = (/** @type {MouseEvent} */ event) => {
    // Not every phone counts taps in `detail`.
    const isSecondTap =
      first.pointerType === 'touch' &&
      event.timeStamp - first.timeStamp < doubleTapMilliseconds &&
      Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < doubleTapPixels;
    if (event.detail < 2 && !isSecondTap) return removeEventListener('click', swallow, true);
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener('click', swallow, true);
}

/** @type {(label: string, edit: () => void, className?: string) => HTMLButtonElement} */
export function editButton(label, edit, className = '') {
  const click = (/** @type {PointerEvent} */ event) => {
    swallowRepeatsOf(event);
    edit();
  };
  return h('button', { class: `edits ${className}`, click }, label);
}

/** Their offsets are those of the text that they were drawn for. */
export function disableEditButtons() {
  for (const button of document.querySelectorAll('button.edits')) button.toggleAttribute('disabled', true);
}

/**
 * It stays at the foot of its panel until the next edit, so that undoing is at hand where the editor is not.
 * @param {() => void} undo
 */
export function outcomeNote(undo) {
  const element = h('div', { class: 'outcome', role: 'status' });
  return {
    element,
    /** @type {(words: Child[], canUndo?: boolean) => void} */
    show: (words, canUndo = true) => fill(element, h('p', {}, words), canUndo && editButton('Take it back', undo)),
    clear: () => fill(element),
  };
}
