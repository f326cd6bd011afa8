import { h } from '../ui/dom.js';

/**
 * A tab list that takes one Tab stop and moves by the arrow keys.
 * @param {Record<string, {title: string}>} entries By their ids.
 * @param {HTMLElement} content The tab panel. It needs an id.
 * @param {(id: string) => void} select
 */
export function tabList(entries, content, select) {
  const ids = Object.keys(entries);
  const tabs = ids.map((id) =>
    h(
      'button',
      { role: 'tab', id: `tab-${id}`, 'aria-controls': content.id, click: () => select(id) },
      entries[id].title,
    ),
  );
  content.role = 'tabpanel';

  /** @param {KeyboardEvent} event */
  function moveByKey(event) {
    const at = tabs.findIndex((tab) => tab === event.target);
    const to = { ArrowRight: (at + 1) % tabs.length, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    tabs.at(to)?.focus();
    tabs.at(to)?.click();
  }

  return {
    element: h('div', { role: 'tablist', 'aria-label': 'Views', keydown: moveByKey }, tabs),
    show(/** @type {string} */ selected) {
      tabs.forEach((tab, index) => {
        tab.ariaSelected = String(ids[index] === selected);
        tab.tabIndex = ids[index] === selected ? 0 : -1;
      });
      content.setAttribute('aria-labelledby', `tab-${selected}`);
    },
  };
}
