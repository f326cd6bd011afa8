// The only way that these pages make markup. A string always becomes a text node, so users' text stays text.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => void)>} Attributes */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes A function listens to the event of its name; `false` leaves the attribute out.
 * @param {(Child | Child[])[]} children
 */
function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name, value);
    else if (value !== undefined && value !== false) element.setAttribute(name, value === true ? '' : String(value));
  }
  for (const child of children.flat()) {
    if (child || child === 0) element.append(typeof child === 'number' ? String(child) : child);
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return furnish(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} [attributes]
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return furnish(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/**
 * Replaces what the element holds.
 * @param {Element} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren();
  furnish(element, {}, children);
}

/**
 * A sentence in which backticks mark code.
 * @param {string} text
 */
export function prose(text) {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? h('code', {}, part) : part));
}

/**
 * Fills `list` a page at a time, so that a long list opens as quickly as a short one.
 * @template Item
 * @param {Element} list
 * @param {Item[]} items
 * @param {(item: Item) => HTMLElement} render
 * @param {{pageSize?: number, firstPage?: number, label?: (left: number) => string}} [paging]
 * @returns {HTMLElement} The button for the next page, to be put after the list.
 */
export function paged(list, items, render, { pageSize = 100, firstPage = pageSize, label = showMoreLabel } = {}) {
  const more = h('button', { class: 'more', click: showNextPage });
  let shown = 0;

  /** @param {number} size */
  function addPage(size) {
    const added = items.slice(shown, (shown += size)).map((item) => render(item));
    list.append(...added);
    more.hidden = shown >= items.length;
    if (!more.hidden) more.textContent = label(items.length - shown);
    return added;
  }

  // The button lies after the new items, so Tab would skip them if it kept the focus.
  function showNextPage() {
    const [first] = addPage(pageSize);
    if (first.tabIndex < 0) first.tabIndex = -1;
    first.focus({ preventScroll: true });
  }

  list.replaceChildren();
  addPage(firstPage);
  return more;
}

/** @param {number} left */
function showMoreLabel(left) {
  return `Show more (${left.toLocaleString('en')} left)`;
}
