// The compiler options that the page can switch.
import { h } from '../ui/dom.js';
import { versionLabel } from '../ui/page.js';
import { versions } from '../ui/versions.js';

/** @import { Version } from '../ui/versions.js' */

/**
 * @typedef {object} Switch
 * @property {Version} version
 * @property {string} option
 * @property {string | boolean} value What the option is while it differs from the default.
 * @property {{by: string[], reason: string}} [blocked] Vue rejects the option while all of these are switched.
 */

/** @type {Switch[]} */
const switches = [
  { version: 'v2', option: 'optimize', value: false },
  { version: 'v2', option: 'comments', value: true },
  { version: 'v2', option: 'whitespace', value: 'condense' },
  { version: 'v3', option: 'hoistStatic', value: false },
  {
    version: 'v3',
    option: 'cacheHandlers',
    value: false,
    blocked: { by: ['v3.mode', 'v3.prefixIdentifiers'], reason: 'Needs prefixed identifiers' },
  },
  { version: 'v3', option: 'prefixIdentifiers', value: false },
  { version: 'v3', option: 'comments', value: false },
  { version: 'v3', option: 'mode', value: 'function' },
  { version: 'v3', option: 'whitespace', value: 'preserve' },
  { version: 'v3', option: 'scopeId', value: 'data-v-1', blocked: { by: ['v3.mode'], reason: 'Needs module mode' } },
];

const idOf = (/** @type {Switch} */ { version, option }) => `${version}.${option}`;

/** @type {(each: Switch, switched: string[]) => boolean} */
const isBlocked = (each, switched) => each.blocked?.by.every((id) => switched.includes(id)) ?? false;

/** @type {(each: Switch, switched: string[]) => boolean} A blocked option is off, whichever way its default goes. */
const isSwitched = (each, switched) =>
  isBlocked(each, switched) ? each.value === false : switched.includes(idOf(each));

/**
 * What vtc.yaml would hold.
 * @param {string[]} switched The options that differ from their defaults, such as `v3.hoistStatic`.
 */
export function configOf(switched) {
  /** @type {Record<Version, Record<string, string | boolean>>} */
  const config = { v2: {}, v3: {} };
  for (const each of switches) if (isSwitched(each, switched)) config[each.version][each.option] = each.value;
  return config;
}

/** @param {(id: string) => void} toggle */
export function switchBar(toggle) {
  const boxes = switches.map((each) => {
    const box = h('input', { type: 'checkbox', change: () => toggle(idOf(each)) });
    const isChoice = typeof each.value === 'string' && each.option !== 'scopeId';
    return { each, box, label: h('label', {}, box, isChoice ? `${each.option}: ${each.value}` : each.option) };
  });
  const groupOf = (/** @type {Version} */ version) =>
    h(
      'fieldset',
      {},
      h('legend', {}, versionLabel(version)),
      boxes.filter(({ each }) => each.version === version).map(({ label }) => label),
    );
  return {
    element: h('div', { class: 'switches' }, versions.map(groupOf)),
    show(/** @type {string[]} */ switched) {
      for (const { each, box, label } of boxes) {
        box.checked = isSwitched(each, switched) !== (each.value === false);
        box.disabled = isBlocked(each, switched);
        label.title = (box.disabled && each.blocked?.reason) || '';
      }
    },
  };
}
