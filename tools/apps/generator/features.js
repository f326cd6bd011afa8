// What a template does without other components: listeners, directives, filters, v-model, attributes and keys.
import { tag } from './markup.js';

/** @typedef {import('./draft.js').Draft} Draft */
/** @typedef {(draft: Draft) => import('./markup.js').Markup | import('./markup.js').Markup[]} Feature */

/** @type {Feature} */
function filter(draft) {
  const { random, shared } = draft;
  const name = random.pick(['shout', 'shout', 'framed', 'twice']);
  if (name === 'shout') draft.add('filters', 'shout: (text) => `${text}!`');
  else shared.filters.add(name);
  const code = `${random.pick(['word', 'n + 1', 'a ? word : n'])} | ${name}${name === 'framed' ? `('*')` : ''}`;
  return random.chance(0.7) ? tag('p', [], `{{ ${code} }}`) : tag('p', [`:title="${code}"`]);
}

/** @type {Feature} */
function directive(draft) {
  const { random, shared } = draft;
  if (random.chance(0.5)) {
    shared.hasDirective = true;
    return tag('p', [`v-mark="${random.pick(['word', 'n'])}"`]);
  }
  const [first, again] = [random.pick(['bind', 'inserted']), random.pick(['update', 'componentUpdated'])];
  const body = '(el, { value }) { el.title = value }';
  if (!draft.options.has('directives')) draft.add('directives', `tip: { ${first}${body}, ${again}${body} }`);
  return tag('p', [`v-tip="${random.pick(['word', 'n', 'rows.length'])}"`]);
}

/** @type {Feature} */
function listener(draft) {
  const { random } = draft;
  const modifier = random.pick(['', '', '.stop', '.prevent', '.self', '.once']);
  const handler = random.pick([draft.note(), draft.note('$event'), 'n++', `n++; ${draft.note('n')}`, 'note']);
  return tag('button', [`@click${modifier}="${handler}"`], draft.label());
}

/** @type {Feature} */
function keyListener(draft) {
  const key = draft.random.pick(['enter', 'enter', 'esc', 'enter.prevent', 'ctrl.enter', 'esc.stop', '13', '27']);
  return tag('input', [`@keyup.${key}="${draft.note()}"`]);
}

/** @type {Feature} */
function mutation(draft) {
  const change = draft.random.pick([
    `$set(bag, 'late', n)`,
    `$delete(bag, 'early')`,
    `$set(tags, 0, word)`,
    `$delete(tags, 1)`,
    `$delete(tags, tags.indexOf('y'))`,
    `tags.push(n)`,
  ]);
  return tag('button', [`@click="${change}"`], '{{ tags.join() }} {{ Object.keys(bag).join() }}');
}

/** @type {Feature} */
function field(draft) {
  const model = draft.random.pick(['v-model="word"', 'v-model.trim="word"', 'v-model="bag.text"']);
  return [tag('input', ['class="typed"', model]), tag('p', [], '{{ word }} {{ bag.text }}')];
}

/** @type {Feature} */
function attribute(draft) {
  const { random } = draft;
  const spread = random.pick([`v-bind="{ title: word, lang: 'en' }"`, 'v-bind="extras"']);
  const attributes = random.pick([
    [`:title="a && word"`],
    [`:data-on="a"`],
    [`:aria-hidden="!b"`],
    [`:hidden="b"`],
    [`class="one"`, `:class="{ two: a }"`],
    [`title="fixed"`, spread],
    [spread, `:title="n"`],
    [`id="${draft.label()}"`, spread],
    [`v-show="${draft.condition()}"`],
  ]);
  return tag('p', attributes, draft.label());
}

/** @type {Feature} */
function list(draft) {
  const loop = 'v-for="row in rows"';
  const key = ':key="row.id"';
  const cell = () => [tag('input', ['class="typed"']), '{{ row.id }}'];
  const make = draft.random.pick([
    () => tag('div', [loop, key], ...cell()),
    () => tag('div', [loop, `v-if="${draft.random.pick(['row.on', 'a'])}"`, key], ...cell()),
    () => tag('template', [loop], tag('div', [key], ...cell())),
    () => tag('template', [loop], tag('div', [key], ...cell()), tag('p', [`:key="row.id + '-p'"`], '{{ row.on }}')),
    () => tag('template', [loop], tag('div', ['v-if="row.on"', key], ...cell())),
    () => tag('template', [loop], tag('div', ['v-if="a"', key], '{{ row.id }}'), tag('p', ['v-else', key], 'off')),
  ]);
  return tag('div', [], make());
}

/** @type {Feature} */
const text = (draft) =>
  tag('p', [], `${draft.label()}${draft.random.pick(['', ' {{ n }}', ' {{ a }}', ' {{ word }}'])}`);

/** @type {Feature} */
const branches = (draft) => draft.branches().map((branch) => tag('p', [branch], draft.label()));

/** @type {Feature} */
const once = (draft) => tag(draft.random.pick(['p', 'p', 'template']), ['v-once'], '{{ a }}');

const COMMON = [text, text, branches, filter, directive, listener, listener, field, attribute, list];
const RARE = [keyListener, mutation, mutation, once];

/** @type {Feature} */
export const feature = (draft) => draft.random.pick(draft.random.chance(0.12) ? RARE : COMMON)(draft);
