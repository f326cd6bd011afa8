// The compiler options that the page can switch.
import { fill, h, prose } from '../ui/dom.js';
import { versionLabel } from '../ui/page.js';
import { versionNames, versions } from '../ui/versions.js';

/** @import { Version } from '../ui/versions.js' */
/** @import { Actions, Part } from './playground.js' */
/** @import { Workbench } from './workbench.js' */

/**
 * @typedef {object} Switch
 * @property {Version} version
 * @property {string} option
 * @property {string | boolean} value What the option is while it differs from the default.
 * @property {string} whyIdle Why it can leave the code as it is.
 * @property {{by: string[], reason: string}} [blocked] Vue rejects the option while all of these are switched.
 */

const noComment = 'the template has no comment that would be rendered';

/** @type {Switch[]} */
const switches = [
  {
    version: 'v2',
    option: 'optimize',
    value: false,
    whyIdle: 'the template has no static tree that Vue 2 would hoist',
  },
  { version: 'v2', option: 'comments', value: true, whyIdle: noComment },
  { version: 'v2', option: 'whitespace', value: 'condense', whyIdle: 'the template has no whitespace to condense' },
  { version: 'v3', option: 'hoistStatic', value: false, whyIdle: 'the template has no static node or props to hoist' },
  {
    version: 'v3',
    option: 'cacheHandlers',
    value: false,
    whyIdle: 'the template has no listener that can be cached',
    blocked: { by: ['v3.mode', 'v3.prefixIdentifiers'], reason: 'it needs prefixed identifiers' },
  },
  {
    version: 'v3',
    option: 'prefixIdentifiers',
    value: false,
    whyIdle: 'a module always prefixes them, so tick `mode: function` too',
  },
  { version: 'v3', option: 'comments', value: false, whyIdle: noComment },
  { version: 'v3', option: 'mode', value: 'function', whyIdle: 'the template gives no code' },
  {
    version: 'v3',
    option: 'whitespace',
    value: 'preserve',
    whyIdle: 'the template has no whitespace that Vue 3 drops',
  },
  {
    version: 'v3',
    option: 'scopeId',
    value: 'data-v-1',
    whyIdle: 'the runtime adds the id, except in long static runs that become HTML strings',
    blocked: { by: ['v3.mode'], reason: 'it needs module mode' },
  },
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

/** @type {(each: Switch, bench: Workbench, switched: string[]) => string | undefined} Why it does nothing, if so. */
function remarkOn(each, bench, switched) {
  const name = `${versionNames[each.version]}'s \`${each.option}\``;
  if (isBlocked(each, switched)) return `${name} is off: ${each.blocked?.reason}.`;
  if (!switched.includes(idOf(each))) return undefined;
  const without = bench.with({ switched: switched.filter((id) => id !== idOf(each)) });
  const [code, otherCode] = [bench, without].map((either) => {
    const { render, staticRenderFns, code } = either.compiledOrNothing(each.version);
    return [render, staticRenderFns, code].join('');
  });
  return code === otherCode
    ? `${name} changes nothing here: ${code ? each.whyIdle : 'there is no template'}.`
    : undefined;
}

/** @type {(actions: Actions) => Part} */
export function switchBar({ state, change }) {
  /** @param {string} id */
  function toggle(id) {
    const { switched } = state();
    change({ switched: switched.includes(id) ? switched.filter((each) => each !== id) : [...switched, id] });
  }
  const remarks = h('p', { class: 'remarks', role: 'status' });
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
    element: h('div', { class: 'switches' }, versions.map(groupOf), remarks),
    draw(bench, { switched }) {
      for (const { each, box } of boxes) {
        box.checked = isSwitched(each, switched) !== (each.value === false);
        box.disabled = isBlocked(each, switched);
      }
      fill(remarks, prose(switches.flatMap((each) => remarkOn(each, bench, switched) ?? []).join(' ')));
    },
  };
}
