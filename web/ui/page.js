// The frame that every page shares.
import { h } from './dom.js';
import { versionNames } from './versions.js';

/** @import { Child } from './dom.js' */
/** @import { Version } from './versions.js' */

function themeButton() {
  const root = document.documentElement;
  const switchTheme = () => {
    const isDark = root.dataset.theme
      ? root.dataset.theme === 'dark'
      : matchMedia('(prefers-color-scheme: dark)').matches;
    root.dataset.theme = isDark ? 'light' : 'dark';
  };
  const label = 'Switch between light and dark';
  return h('button', { class: 'theme', click: switchTheme, 'aria-label': label, title: label });
}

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

/**
 * A pane that scrolls by itself, also by keyboard.
 * @param {(Child | Child[])[]} content
 */
export function scrollingPane(...content) {
  return h('div', { class: 'scrolls', tabindex: 0 }, ...content);
}

/** @param {{label: string, figure: string, detail: string, class?: string}[]} figures */
export function figureTiles(figures) {
  const tileOf = (/** @type {(typeof figures)[number]} */ tile) =>
    h(
      'div',
      { class: tile.class },
      h('dt', {}, tile.label),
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
 * @param {(value: string) => void} choose
 */
export function dropDown(label, choices, choose) {
  const options = choices.map(([value, text]) => h('option', { value }, text));
  const menu = h('select', { 'aria-label': label, change: () => choose(menu.value) }, options);
  return menu;
}

/**
 * A search box. Its test passes a text that holds every word typed, in any letter case.
 * @param {string} label
 * @param {() => void} onInput
 */
export function searchBox(label, onInput) {
  const element = h('input', { type: 'search', 'aria-label': label, placeholder: label, input: onInput });
  const fold = (/** @type {string} */ text) => text.normalize().toLowerCase();
  return {
    element,
    test() {
      const words = fold(element.value).split(/\s+/).filter(Boolean);
      return (/** @type {string} */ text) => words.every((word) => fold(text).includes(word));
    },
  };
}
