// Links the views of one template: pointing at a part of the source in any of them highlights it in all.

/** @import { Located } from './records.js' */
/** @typedef {{from: number, to: number}} SourceRange Offsets in the file, in UTF-16 units. */
/** @typedef {(range: SourceRange | undefined, isFromElsewhere: boolean) => void} Follower */

/** @type {WeakMap<Element, Follower>} Views are found through the document, so a replaced one needs no clean-up. */
const followers = new WeakMap();

/** @type {(located: Located) => SourceRange} */
export function rangeOf({ start, end }) {
  return { from: start.offset, to: end.offset };
}

/**
 * @param {SourceRange | undefined} range
 * @param {Element} [origin] Where the user is pointing.
 */
export function pointAt(range, origin) {
  for (const view of document.querySelectorAll('[data-follows-pointer]')) {
    followers.get(view)?.(range, !view.contains(origin ?? null));
  }
}

/** @type {(view: Element, follower: Follower) => void} */
export function followPointer(view, follower) {
  view.toggleAttribute('data-follows-pointer', true);
  followers.set(view, follower);
}

/**
 * The listeners of an element that stands for `range`.
 * @param {SourceRange} range
 */
export function pointsAt(range) {
  const enter = (/** @type {Event} */ event) => pointAt(range, /** @type {Element} */ (event.target));
  const leave = () => pointAt(undefined);
  return { pointerenter: enter, focusin: enter, pointerleave: leave, focusout: leave };
}

/**
 * @template {SourceRange} Item
 * @param {Item[]} items
 * @param {SourceRange} range
 * @returns {Item | undefined} The smallest that holds the range.
 */
export function innermost(items, { from, to }) {
  let best;
  for (const item of items) {
    if (item.from <= from && to <= item.to && (!best || item.to - item.from <= best.to - best.from)) best = item;
  }
  return best;
}

/**
 * The items that lie within the range or, if it is only a part of one, that one.
 * @template {SourceRange} Item
 * @param {Item[]} items
 * @param {SourceRange | undefined} range
 */
export function itemsAt(items, range) {
  if (!range) return [];
  const within = items.filter((item) => range.from <= item.from && item.to <= range.to);
  const around = within.length === 0 && innermost(items, range);
  return around ? items.filter((item) => item.from === around.from && item.to === around.to) : within;
}

/**
 * Highlights the elements of `view` that `find` gives for the pointed range.
 * @param {HTMLElement} view
 * @param {(range: SourceRange | undefined) => Element[]} find
 */
export function highlightPointed(view, find) {
  /** @type {Element[]} */
  let marked = [];
  followPointer(view, (range, isFromElsewhere) => {
    for (const element of marked) element.classList.remove('pointed');
    marked = find(range);
    for (const element of marked) element.classList.add('pointed');
    if (isFromElsewhere) revealInPane(marked[0]);
  });
}

/**
 * Scrolls the pane that holds the element, and never the page or the pane under the mouse.
 * @param {Element | undefined} element
 */
export function revealInPane(element) {
  const pane = element?.closest('.scrolls');
  if (!element || !pane || pane.matches(':hover')) return;
  const top = element.getBoundingClientRect().top - pane.getBoundingClientRect().top;
  if (top < 0 || top > pane.clientHeight - 24) pane.scrollTop += top - pane.clientHeight / 4;
}
