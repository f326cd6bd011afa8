// Both ends of what components agree on: events, v-model, .sync, and listeners and attributes that are passed on.
import { tag } from './markup.js';
import { slotContent } from './slots.js';

/** @typedef {import('./draft.js').Draft} Draft */
/** @typedef {import('./markup.js').Markup} Markup */

/** @param {Draft} draft */
function emitter(draft) {
  const event = draft.random.pick(['pick', 'pick', 'save-all', 'click', 'change']);
  draft.events.push(event);
  if (draft.random.chance(0.6)) return [tag('button', [`@click="$emit('${event}', n)"`])];
  const method = `send_${draft.label()}`;
  draft.add('methods', `${method}() { this.$emit('${event}', this.word) }`);
  return [tag('button', [`@click="${method}"`])];
}

/** @param {Draft} draft */
function model(draft) {
  if (draft.hasModel) return [];
  draft.hasModel = true;
  const [prop, event] = draft.random.chance(0.7) ? ['value', 'input'] : ['text', 'edit'];
  if (prop !== 'value') draft.plainOptions.add(`model: { prop: '${prop}', event: '${event}' }`);
  draft.add('props', `${prop}: {}`);
  if (draft.random.chance(0.6)) {
    return [tag('input', ['class="typed"', `:value="${prop}"`, `@input="$emit('${event}', $event.target.value)"`])];
  }
  draft.add('computed', `inner: { get() { return this.${prop} }, set(next) { this.$emit('${event}', next) } }`);
  return [tag('input', ['class="typed"', 'v-model="inner"'])];
}

/** @param {Draft} draft */
function sync(draft) {
  draft.hasSync = true;
  draft.add('props', 'stepCount: Number');
  return [tag('button', [`@click="$emit('update:stepCount', stepCount + 1)"`], '{{ stepCount }}')];
}

/** @param {Draft} draft */
function passThrough(draft) {
  const keepsAttributes = draft.random.chance(0.6);
  if (keepsAttributes) draft.plainOptions.add('inheritAttrs: false');
  draft.events.push('click');
  return [tag('button', [keepsAttributes && 'v-bind="$attrs"', 'v-on="$listeners"'])];
}

/**
 * Markup that gives the component's callers something to use.
 * @param {Draft} draft
 */
export const offer = (draft) => draft.random.pick([emitter, emitter, model, model, sync, sync, passThrough])(draft);

/**
 * @param {Draft} draft
 * @param {Draft} child
 */
function callAttributes(draft, child) {
  const { random } = draft;
  const events = [...new Set(child.events)].filter(() => random.chance(0.7));
  return [
    `:a="${random.pick(['a', 'b'])}"`,
    `:b="${random.pick(['b', '!a'])}"`,
    ':rows="rows"',
    child.hasModel && random.pick(['v-model="word"', 'v-model="word"', 'v-model="bag.text"', 'v-model.trim="word"']),
    child.hasSync && random.pick([':step-count.sync="n"', ':stepCount.sync="n"', ':step-count="n"']),
    ...events.map((event) => `@${event}="${draft.note('$event')}"`),
    random.chance(0.08) && `@${random.pick(['click', 'keyup.enter'])}.native="${draft.note()}"`,
    random.chance(0.1) && 'class="given"',
    random.chance(0.1) && ':title="word"',
  ];
}

/**
 * A use of another component, or several as the branches of a chain.
 * @param {Draft} draft
 * @returns {Markup[]}
 */
export function call(draft, depth = 0) {
  const { random } = draft;
  if (draft.callable.length === 0 || depth > 1) return [tag('p', [], draft.label())];
  const child = random.pick(draft.callable);
  draft.used.add(child);
  const inLoop = [`v-for="each in rows" :key="'${draft.label()}-' + each.id"`];
  const directives = random.chance(0.75) ? [''] : random.chance(0.25) ? inLoop : draft.branches();
  // Without keys, Vue 2 may hand an instance on to any sibling with its tag. The audit tells of that within a chain.
  const hasKeys = directives.length === 1 || random.chance(0.8);
  return directives.map((directive) => {
    const key = hasKeys && /^v-(if|else)/.test(directive) && `key="${draft.label()}"`;
    const content = slotContent(draft, child, () => call(draft, depth + 1));
    return tag(child.name, [directive, key, ...callAttributes(draft, child)], ...content);
  });
}
