// What the counts take for granted, and the controls for that. A premise is `CODE=VALUE`, as for `vtc explain --assume`.
import { h } from '../ui/dom.js';
import { dropDown } from '../ui/page.js';
import { formatCount, plural, sum } from '../ui/quantities.js';

/** @import { Explanation } from '../ui/records.js' */
/** @import { Version } from '../ui/versions.js' */
/** @import { State } from './state.js' */
/** @import { Workbench } from './workbench.js' */

/** @type {Record<string, string>} */
const truths = { true: 'is true', false: 'is false', once: 'is true in one row' };

/** @param {string} premise */
export function parsePremise(premise) {
  const [, code, value] = /^(\S.*)=(true|false|once|\d{1,9})$/s.exec(premise) ?? [];
  return code === undefined ? undefined : { code, value };
}

/** @type {(bench: Workbench) => Explanation} Its total includes the renders of children that a rewrite can spare. */
export function withChildRenders(bench) {
  const explanation = bench.explanation();
  const children = bench.rewrites().rewrites.flatMap(({ child }) => child ?? []);
  const rendersIn = (/** @type {Version} */ version) => sum(children.map(({ renders }) => renders[version]));
  /** @type {(version: Version, count: 'created' | 'patched') => number} */
  const total = (version, count) =>
    explanation.cost[version][count] +
    sum(children.map(({ renders, cost }) => renders[version] * cost[version][count]));
  const costIn = (/** @type {Version} */ version) => ({
    created: total(version, 'created'),
    patched: total(version, 'patched'),
  });
  const note =
    `The totals add the renders of children that a rewrite can spare: ${formatCount(rendersIn('v2'))} in Vue 2 and ` +
    `${formatCount(rendersIn('v3'))} in Vue 3.`;
  return {
    ...explanation,
    cost: { v2: costIn('v2'), v3: costIn('v3') },
    assumptions: [...explanation.assumptions, note],
  };
}

/** @type {(node: any) => string[]} The code of each `v-if` and `v-else-if` in a tree of Vue 3's parser. */
function conditionsIn({ props = [], children = [] }) {
  const own = props.filter((/** @type {any} */ { name, exp }) => exp && (name === 'if' || name === 'else-if'));
  return [...own.map((/** @type {any} */ { exp }) => exp.content.trim()), ...children.flatMap(conditionsIn)];
}

/** @type {(premise: string, replace: (...others: string[]) => void) => HTMLElement} */
function premiseChip(premise, replace) {
  const { code = '', value = '' } = parsePremise(premise) ?? {};
  const menu = dropDown(`What ${code} comes to`, Object.entries(truths), (truth) => replace(`${code}=${truth}`));
  menu.value = value;
  return h(
    'span',
    { class: 'premise' },
    h('code', {}, code),
    value in truths ? menu : `has ${plural(Number(value), 'item')}`,
    h('button', { 'aria-label': `Assume nothing of ${code}`, click: () => replace() }, '×'),
  );
}

/**
 * The premises in force, and with `offersMore` a control for each further one that the template allows.
 * @type {(bench: Workbench, state: State, change: (changes: Partial<State>) => void, offersMore: boolean) => HTMLElement | false}
 */
export function assumptionsBar(bench, { assumed, childRenders }, change, offersMore) {
  const chips = assumed.map((premise, index) =>
    premiseChip(premise, (...others) => change({ assumed: assumed.toSpliced(index, 1, ...others) })),
  );
  const taken = assumed.map((premise) => parsePremise(premise)?.code);
  const conditions = offersMore ? conditionsIn(bench.record('ast', { target: 'v3' }).ast ?? {}) : [];
  const open = [...new Set(conditions)].filter((code) => !taken.includes(code));
  const choices = [['', 'a condition is false…'], ...open.map((code) => [code, code])];
  const add = dropDown('Assume that a condition is false', choices, (code) =>
    change({ assumed: [...assumed, `${code}=false`] }),
  );
  const box = h('input', {
    type: 'checkbox',
    'aria-label': 'Count needless renders of children',
    checked: childRenders === 'counted',
    change: () => change({ childRenders: box.checked ? 'counted' : '' }),
  });
  const hasChildren = offersMore && (box.checked || bench.rewrites().rewrites.some(({ child }) => child));
  const controls = [...chips, open.length > 0 && add, hasChildren && h('label', {}, box, 'children render needlessly')];
  return controls.some(Boolean) && h('div', { class: 'assumptions' }, h('b', {}, 'Count as if'), controls);
}
