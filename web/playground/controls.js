import { h } from '../ui/dom.js';
import { dropDown } from '../ui/page.js';
import { itemCountOf, mostItems } from './state.js';

export function shareButton() {
  const label = 'Copy link';
  async function copy() {
    try {
      await navigator.clipboard.writeText(location.href);
      button.textContent = 'Copied';
    } catch {
      button.textContent = 'Copy it from the address bar';
    }
    setTimeout(() => (button.textContent = label), 2000);
  }
  const button = h('button', { click: copy, 'aria-live': 'polite' }, label);
  return button;
}

/** @param {(input: string) => void} choose */
export function inputMenu(choose) {
  const kinds = { html: 'bare template', vue: '.vue file' };
  const element = dropDown('Read as', [['auto', ''], ...Object.entries(kinds)], choose);
  return {
    element,
    /** @type {(input: string, isComponent: boolean) => void} */
    show(input, isComponent) {
      const isChosen = Object.hasOwn(kinds, input);
      element.value = isChosen ? input : 'auto';
      element.options[0].text = isChosen ? 'auto' : `auto: ${isComponent ? kinds.vue : kinds.html}`;
    },
  };
}

/** @param {(items: number) => void} choose */
export function listLengthControl(choose) {
  const input = () => field.value !== '' && choose(itemCountOf(field.value));
  const field = h('input', {
    type: 'number',
    min: 0,
    max: mostItems,
    input,
    blur: () => (field.value = String(shown)),
  });
  let shown = 0;
  return {
    element: h('label', { class: 'aside' }, 'List length', field),
    show(/** @type {number} */ items) {
      shown = items;
      if (field !== document.activeElement) field.value = String(items);
    },
  };
}

/** The styles do the rest. */
export function enlargeButton() {
  const click = () => (button.ariaPressed = String(button.ariaPressed !== 'true'));
  const button = h('button', { class: 'enlarge', 'aria-pressed': 'false', click }, 'Enlarge');
  return button;
}
