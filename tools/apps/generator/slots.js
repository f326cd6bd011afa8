// Both ends of slots: a component's outlets, and the content that a caller gives them.
import { feature } from './features.js';
import { tag } from './markup.js';

/** @typedef {import('./draft.js').Draft} Draft */
/** @typedef {import('./draft.js').Slot} Slot */
/** @typedef {import('./markup.js').Markup} Markup */

/** @type {import('./draft.js').SlotStyle[]} */
const STYLES = [
  'plain',
  'plain',
  'fallback',
  'fallback',
  'tested',
  'tested',
  'testedAsScoped',
  'testedBothWays',
  'testedInScript',
];

/**
 * Gives the component one more slot, if a name is left.
 * @param {Draft} draft
 * @param {import('./draft.js').SlotStyle} style
 */
function newSlot(draft, style) {
  const free = ['default', 'head', 'foot'].filter((name) => !draft.slots.some((slot) => slot.name === name));
  if (draft.name === 'App' || free.length === 0) return undefined;
  const slot = { name: draft.random.pick(free), style, hasProps: style !== 'tested' && draft.random.chance(0.25) };
  draft.slots.push(slot);
  return slot;
}

/** @param {Slot} slot */
const outletAttributes = ({ name, hasProps }) => [name !== 'default' && `name="${name}"`, hasProps && ':count="n"'];

/**
 * @param {Draft} draft
 * @returns {Markup[]}
 */
export function outlet(draft) {
  const slot = newSlot(draft, draft.random.pick(STYLES));
  if (!slot) return [];
  const { name, style } = slot;
  if (style === 'testedInScript') draft.add('methods', `has_${name}() { return !!this.$slots.${name} }`);
  const test = {
    plain: '',
    fallback: '',
    tested: `$slots.${name}`,
    testedAsScoped: `$scopedSlots.${name}`,
    testedBothWays: `$slots.${name} || $scopedSlots.${name}`,
    testedInScript: `has_${name}()`,
  }[style];
  const fallback = style === 'fallback' ? [draft.label()] : [];
  return [tag('section', [test && `v-if="${test}"`], tag('slot', outletAttributes(slot), ...fallback))];
}

/**
 * An outlet of the caller's own, as content for another component.
 * @param {Draft} draft
 * @param {string[]} attributes
 */
function forwarded(draft, attributes) {
  const slot = newSlot(draft, 'plain');
  if (!slot) return tag('p', attributes, draft.label());
  return tag('slot', [...outletAttributes(slot), ...attributes], ...(draft.random.chance(0.2) ? [draft.label()] : []));
}

/**
 * @param {Draft} draft
 * @param {() => Markup[]} nestedCall
 * @returns {Markup[]}
 */
function body(draft, nestedCall) {
  const make = () =>
    draft.random.pick([
      () => [tag('p', [], draft.label())],
      () => [tag('p', [], '{{ a }} {{ n }}')],
      () => draft.branches().map((branch) => tag('p', [branch], draft.label())),
      () => [feature(draft)].flat(),
      () => [forwarded(draft, [])],
      nestedCall,
    ])();
  return draft.several(1, draft.random.chance(0.3) ? 2 : 1, make);
}

/**
 * @param {Draft} draft
 * @param {Slot} slot
 * @param {() => Markup[]} nestedCall
 * @returns {Markup[]}
 */
function filling(draft, { name, hasProps }, nestedCall) {
  const { random } = draft;
  const inside = () => body(draft, nestedCall);
  const maybe = () => (random.chance(0.3) ? `v-if="${draft.condition()}"` : '');
  // Vue 2.7 can lose a v-slot that has no condition, and no migration should keep that.
  const steady = () => maybe() || 'v-if="n"';
  const slot = `slot="${name}"`;

  if (hasProps && random.chance(0.8)) {
    const [scope, count] = random.pick([
      ['given', 'given.count'],
      ['{ count }', 'count'],
    ]);
    const old = [(name !== 'default' || random.chance(0.3)) && slot, `slot-scope="${scope}"`];
    const shown = tag('p', [], `{{ ${count} }}`);
    return random.pick([
      () => [tag('template', [maybe(), ...old], shown, ...inside())],
      () => [tag('div', [...old, random.pick([maybe(), `v-if="${count} > 1"`])], shown)],
      () => [tag('template', [maybe(), `#${name}="${scope}"`], shown)],
      () => draft.branches().map((branch) => tag(random.pick(['div', 'template']), [branch, ...old], shown)),
    ])();
  }
  if (name === 'default' && random.chance(0.75)) return inside();

  const common = [
    () => [tag('div', [slot, maybe()], ...inside())],
    () => [tag('template', [maybe(), slot], ...inside())],
    () => [tag('template', [steady(), `#${name}`], ...inside())],
    () => draft.branches().map((branch) => tag(random.pick(['p', 'template']), [branch, slot], draft.label())),
    () => draft.several(2, 3, () => tag('p', [maybe(), slot], draft.label())),
    () => [tag('template', [`v-if="${draft.condition()}"`], tag('p', [slot, maybe()], draft.label()))],
    () => [forwarded(draft, [slot, maybe()])],
  ];
  const rare = [
    () => [tag('p', ['v-for="row in rows"', `:key="'${draft.label()}-' + row.id"`, slot], '{{ row.id }}')],
    () => [tag('p', [`:slot="a ? '${name}' : ${random.pick(['null', `'head'`, `'foot'`])}"`], draft.label())],
    () => [
      tag('p', ['v-for="row in rows"', `:key="'${draft.label()}-' + row.id"`, ':slot="row.place"'], '{{ row.id }}'),
    ],
    () => [tag('p', [`v-if="${draft.condition()}"`, slot], draft.label()), tag('p', ['v-else'], draft.label())],
    () => [tag('template', [random.pick([slot, `#${name}`])])],
  ];
  return random.pick(random.chance(0.12) ? rare : common)();
}

/**
 * @param {Draft} draft
 * @param {Draft} child
 * @param {() => Markup[]} nestedCall
 */
export const slotContent = (draft, child, nestedCall) =>
  child.slots.filter(() => draft.random.chance(0.75)).flatMap((slot) => filling(draft, slot, nestedCall));
