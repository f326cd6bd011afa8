import { fill, h } from '../ui/dom.js';
import { emptyNotice } from '../ui/page.js';
import { NoResult } from './workbench.js';

/**
 * A panel that is no region, because its textbox or tab panel has the name.
 * @type {(className: string, heading: Element, aside: Element[], ...content: Element[]) => HTMLElement}
 */
export function unnamedPanel(className, heading, aside, ...content) {
  const header = h('header', {}, heading, h('div', { class: 'aside' }, aside));
  return h('div', { class: `panel ${className}` }, header, content);
}

export function rewindPanes() {
  for (const pane of document.querySelectorAll('.scrolls')) pane.scrollTop = 0;
}

/**
 * Draws a pane again, or says why it has nothing to show. It keeps its place, and the focus if it had it.
 * @param {HTMLElement} pane
 * @param {() => HTMLElement} render
 */
export function redraw(pane, render) {
  const { scrollTop } = pane;
  const hadFocus = pane.contains(document.activeElement);
  const focusedLabel = document.activeElement?.ariaLabel;
  try {
    fill(pane, render());
  } catch (error) {
    fill(pane, emptyNotice(error instanceof NoResult ? error.message : `vtc failed on this text: ${error}`));
    if (!(error instanceof NoResult)) reportError(error);
  }
  if (scrollTop > 0) pane.scrollTop = scrollTop;
  if (!hadFocus) return;
  const sameControl = focusedLabel && pane.querySelector(`[aria-label="${CSS.escape(focusedLabel)}"]`);
  (sameControl instanceof HTMLElement ? sameControl : pane).focus({ preventScroll: true });
}
