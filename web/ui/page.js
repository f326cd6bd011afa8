// The frame that every page shares.
import { h } from './dom.js';
import { themeButton } from './theme.js';
import { versionNames } from './versions.js';

/** @import { Child } from './dom.js' */
/** @import { Version } from './versions.js' */

/** @type {(title: string, ...controls: Child[]) => HTMLElement} */
export function masthead(title, ...controls) {
  const heading = h('h1', {}, h('span', { class: 'logo' }, 'vtc'), ' ', h('span', {}, title));
  return h('header', { class: 'masthead' }, heading, controls, themeButton());
}

/**
 * A titled box, which is a region of that name.
 * @param {{title: string, class?: string, aside?: Child | Child[]}} heading
 * @param {(Child | Child[])[]} content
 */
export function panel({ title, class: className = '', aside }, ...content) {
  const header = h('header', {}, h('h2', {}, title), aside && h('div', { class: 'aside' }, aside));
  return h('section', { class: `panel ${className}`, 'aria-label': title }, header, ...content);
}

/** @type {(title: string, aside: Child, ...content: Child[]) => HTMLElement} */
export function chartPanel(title, aside, ...content) {
  return panel({ title, aside }, h('div', { class: 'stack inset' }, content));
}

/**
 * A pane that scrolls by itself, also by keyboard.
 * @param {(Child | Child[])[]} content
 */
export function scrollingPane(...content) {
  return h('div', { class: 'scrolls', tabindex: 0 }, ...content);
}

/**
 * @param {{label: string, figure: string, detail: string, class?: string, open?: () => void}[]} figures With `open`, the
 *   whole tile is a button.
 */
export function figureTiles(figures) {
  const tileOf = (/** @type {(typeof figures)[number]} */ tile) =>
    h(
      'div',
      { class: tile.class },
      h('dt', {}, tile.open ? h('button', { click: tile.open }, tile.label) : tile.label),
      h('dd', { class: 'figure' }, tile.figure),
      h('dd', {}, tile.detail),
    );
  return h('dl', { class: 'tiles' }, figures.map(tileOf));
}

/** @param {Version} version */
export function versionLabel(version) {
  return h('span', { class: `version ${version}` }, versionNames[version]);
}

/** @param {string} text */
export function emptyNotice(text) {
  return h('p', { class: 'empty' }, text);
}

/**
 * @param {string} label
 * @param {string[][]} choices Each is a value and its label.
 * @param {(value: string) => void} [choose]
 */
export function dropDown(label, choices, choose) {
  const options = choices.map(([value, text]) => h('option', { value }, text));
  const menu = h('select', { 'aria-label': label, change: () => choose?.(menu.value) }, options);
  return menu;
}

/**
 * A button that copies a text, and says whether it could.
 * @param {string} label
 * @param {() => string} textOf
 */
export function copyButton(label, textOf) {
  async function copy() {
    try {
      await navigator.clipboard.writeText(textOf());
      button.textContent = 'Copied';
    } catch (error) {
      button.textContent = error instanceof RangeError ? error.message : 'The browser forbids copying';
    }
    setTimeout(() => (button.textContent = label), 2000);
  }
  const button = h('button', { click: copy, 'aria-live': 'polite' }, label);
  return button;
}
