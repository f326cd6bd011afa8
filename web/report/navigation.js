// Moving between the benchmark's overview and its templates' pages.
import { addressFields, onNavigation, visitAddress } from '../ui/address.js';
import { h } from '../ui/dom.js';
import { hideTooltip } from '../ui/tooltip.js';

/** @import { Child } from '../ui/dom.js' */

/** @type {() => void} */
let showAddressedPage;

/** @param {string | undefined} file None for the overview. The filters and the order stay in the address. */
export function openPage(file) {
  visitAddress({ file });
  showAddressedPage();
}

/** @type {(file: string | undefined, ...content: (Child | Child[])[]) => HTMLElement} */
export function pageLink(file, ...content) {
  const click = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    openPage(file);
  };
  return h('a', { class: 'file', href: `#${new URLSearchParams(file ? { file } : {})}`, click }, ...content);
}

/**
 * Shows the page that the address names, and returns to each where it was left.
 * @param {(file: string | undefined) => Promise<() => HTMLElement | null>} prepare Gives the function that shows the
 *   page, and that in turn gives its heading.
 */
export function followAddress(prepare) {
  const addressedFile = () => addressFields().get('file') || undefined;
  /** @type {Map<string | undefined, {top: number, focused: Element | null}>} */
  const places = new Map();
  /** @type {{file: string | undefined} | undefined} */
  let shown;

  showAddressedPage = async () => {
    const file = addressedFile();
    const show = await prepare(file);
    if (file !== addressedFile() || (shown && file === shown.file)) return;
    if (shown) places.set(shown.file, { top: scrollY, focused: document.activeElement });
    hideTooltip();
    const heading = show();
    const { top = 0, focused } = places.get(file) ?? {};
    (focused instanceof HTMLElement && focused.isConnected && !file ? focused : heading)?.focus({
      preventScroll: true,
    });
    if (shown) scrollTo(0, top);
    shown = { file };
  };
  // The browser would scroll the page that is being left. After a reload it knows best.
  addEventListener('pageshow', () => (history.scrollRestoration = 'manual'));
  addEventListener('pagehide', () => (history.scrollRestoration = 'auto'));
  onNavigation(showAddressedPage);
  showAddressedPage();
}
