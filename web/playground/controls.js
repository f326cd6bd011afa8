import { wholeAddress } from '../ui/address.js';
import { h } from '../ui/dom.js';
import { copyButton, dropDown } from '../ui/page.js';
import { formatCount } from '../ui/quantities.js';
import { itemCountOf, mostItems } from './state.js';

// Firefox opens no longer address.
const longestLink = 2 ** 20;

export function shareButton() {
  return copyButton('Copy link', () => {
    const link = wholeAddress();
    if (link.length > longestLink) throw new RangeError('Too long for a link');
    return link;
  });
}

/**
 * A menu whose first choice leaves the matter to the page, and says what the page has found.
 * @param {string} label
 * @param {Record<string, {name: string}>} choices
 * @param {(choice: string) => void} choose
 */
export function autoMenu(label, choices, choose) {
  const entries = Object.entries(choices).map(([value, { name }]) => [value, name]);
  const element = dropDown(label, [['auto', 'auto'], ...entries], choose);
  return {
    element,
    /** @type {(choice: string, found: string[]) => void} */
    show(choice, found) {
      const isChosen = Object.hasOwn(choices, choice);
      element.value = isChosen ? choice : 'auto';
      element.options[0].text = isChosen ? 'auto' : `${found.map((each) => choices[each].name).join(', ')} (auto)`;
    },
  };
}

/** @param {(items: number) => void} choose */
export function listLengthControl(choose) {
  let shown = 0;
  const complaint = h('p', { class: 'notice error', role: 'alert', hidden: true });
  const field = h('input', { type: 'number', min: 0, max: mostItems, input: read, blur: () => settle(shown) });

  function read() {
    const items = itemCountOf(field.value);
    complaint.hidden = items !== undefined || (field.value === '' && !field.validity.badInput);
    complaint.textContent = `A list's length is a whole number from 0 to ${formatCount(mostItems)}. These figures are still for ${formatCount(shown)}.`;
    field.ariaInvalid = String(!complaint.hidden);
    if (items !== undefined) choose(items);
  }

  /** @param {number} items */
  function settle(items) {
    field.value = String(items);
    field.ariaInvalid = null;
    complaint.hidden = true;
  }

  return {
    element: h('label', { class: 'aside' }, 'List length', field),
    complaint,
    show(/** @type {number} */ items) {
      shown = items;
      if (field !== document.activeElement) settle(items);
    },
  };
}

/** The styles do the rest. */
export function enlargeButton() {
  const click = () => (button.ariaPressed = String(button.ariaPressed !== 'true'));
  const button = h('button', { class: 'enlarge', 'aria-pressed': 'false', click }, 'Enlarge');
  return button;
}
