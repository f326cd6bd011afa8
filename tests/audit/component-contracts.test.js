// The rules that span files, against the real runtimes: a project draws a warning exactly when it behaves differently,
// and its fix restores what Vue 2 showed.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { auditProject, fixProject } from '../support/audit.js';
import { parentOfKid, vue } from '../support/component-files.js';
import { observe } from '../support/observe.js';

const click = `await fire('button', 'click'); return logs()`;
const typing = `await type('input', ' 7 '); return [vm.v, logs()]`;
const family = (template, kidTemplate, kidOptions = '') => ({
  'App.vue': parentOfKid(template, `data: () => ({ v: 'a' })`),
  'Kid.vue': vue(
    kidTemplate,
    `import Inner from './Inner.vue'\nexport default { components: { Inner }, ${kidOptions} }`,
  ),
  'Inner.vue': vue(`<button @click="$emit('save')"/>`, `export default { emits: ['save'] }`),
});
const relay = `<button @click="$emit('click', $event)"/>`;
const field = (event = 'input') => `<p><input @input="$emit('${event}', $event.target.value)"></p>`;

// The rule that must fire, or null; the project; the probe; which fixes restore it.
const projects = {
  'a declared relay': [null, family('<Kid @click="log(1)"/>', relay, `emits: ['click']`), click],
  'a relay that keeps its attributes': [
    null,
    family('<Kid @click="log(1)"/>', `<p :class="$attrs.class">${relay}</p>`, 'inheritAttrs: false'),
    click,
  ],
  'a change listener on a component with no field': [null, family('<Kid @change="log(1)"/>', '<button/>'), click],
  '.native through a component at the root': [null, family('<Kid @click.native="log(1)"/>', '<Inner/>'), click],
  '.native on a relay': ['native-modifier', family('<Kid @click.native="log(1)"/>', relay), click, 'safe'],
  '.native beside a plain listener': [
    'native-modifier',
    family('<Kid @click.native="log(1)" @click="log(2)"/>', relay),
    `await fire('button', 'click'); return logs().sort()`,
    'safe',
  ],
  '.native on an element': ['native-modifier', family('<button @click.native="log(1)"/>', '<p/>'), click, 'safe'],
  '.native on a component that keeps its attributes': [
    'native-modifier',
    family('<Kid @click.native="log(1)"/>', '<button/>', 'inheritAttrs: false'),
    click,
  ],
  "a relay of the root component's event": [
    'undeclared-emit',
    family('<Kid @save="log(1)"/>', `<Inner @save="$emit('save')"/>`),
    click,
    'safe',
  ],
  'an event of the root component that is not relayed': [
    'listener-falls-through',
    family('<Kid @save="log(1)"/>', '<Inner/>'),
    click,
  ],
  'an event in both spellings': [
    'event-name-case',
    family('<Kid @go-on="log(1)"/>', `<button @click="$emit('go-on'); $emit('goOn')"/>`),
    click,
  ],
  'v-model with a model option and modifiers': [
    'component-v-model',
    family('<Kid v-model.trim="v"/>', field('edit'), `props: ['text'], model: { prop: 'text', event: 'edit' }`),
    typing,
    'safe',
  ],
  'v-model after a listener for its event': [
    'component-v-model',
    family('<Kid @input="log(v)" v-model.number="v"/>', field(), `props: ['value']`),
    typing,
    'safe',
  ],
  'v-model that suits both versions': [
    null,
    family(
      '<Kid v-model="v"/>',
      field('update:modelValue'),
      `props: ['modelValue'], model: { prop: 'modelValue', event: 'update:modelValue' }`,
    ),
    typing,
  ],
  '$listeners beside inherited attributes': [
    'listeners-object',
    family('<Kid @click="log(1)"/>', '<p><button v-bind="$attrs" v-on="$listeners"/></p>'),
    click,
    'unsafe',
  ],
  'a test of $listeners': [
    'listeners-object',
    family('<Kid @save="log"/>', `<p>{{ !!$listeners.save }} {{ !!$listeners.quit }}</p>`, `emits: ['save']`),
    undefined,
    'safe',
  ],
  'a class on a component that keeps its attributes': [
    'class-in-attrs',
    family('<Kid class="b"/>', `<p :class="{ a: 1 }"/>`, 'inheritAttrs: false'),
    `return [...$('p').classList].sort()`,
    'safe',
  ],
  '$attrs below a root that inherits them': [
    'class-in-attrs',
    family('<Kid class="b"/>', '<p><b v-bind="$attrs"/></p>'),
    `return [$('p').className, $('b').className]`,
    'safe',
  ],
  'v-model beside a binding of its prop': [
    'component-v-model',
    family('<Kid value="b" v-model="v"/>', '<p>{{ value }}</p>', `props: ['value']`),
    undefined,
    'safe',
  ],
  '$attrs on the root': [null, family('<Kid class="b"/>', '<p v-bind="$attrs"/>', 'inheritAttrs: false')],
  'a directive in another file': [
    'directive-hooks',
    {
      'App.vue': vue('<p v-mark/>', `import Mark from './mark'\nexport default { directives: { Mark } }`),
      'mark.js': `const bind = (element) => { element.id = 'm' }\nexport default { bind }`,
    },
    undefined,
    'safe',
  ],
  'a key alias': [
    'key-alias',
    {
      'App.vue': vue('<input @keyup.go="log(1)">', 'export default { methods: { log } }'),
      'main.js': 'if (window.Vue.config) window.Vue.config.keyCodes.go = 13',
    },
    `await fire('input', 'keyup', { key: 'Enter', keyCode: 13 }); return logs()`,
    'safe',
  ],
};

for (const [name, [rule, files, probe, fixes]] of Object.entries(projects)) {
  test(`${name} ${rule ? `draws ${rule}` : 'behaves alike and draws nothing'}`, async () => {
    const onVue2 = await observe(files, 2, { probe });
    assert.notEqual(onVue2, 'throws');
    assert.equal((await observe(files, 3, { probe })) !== onVue2, rule !== null, `Vue 2 shows ${onVue2}`);

    const certain = auditProject(files).filter(
      ({ severity, certainty }) => severity !== 'info' && certainty === 'certain',
    );
    if (rule === null) return assert.deepEqual(certain, []);
    assert.ok(
      certain.some((finding) => finding.rule === rule),
      JSON.stringify(certain),
    );

    if (!fixes) return;
    const fixed = fixProject(files, ...(fixes === 'unsafe' ? ['--unsafe'] : []));
    assert.equal(await observe(fixed, 3, { probe }), onVue2, JSON.stringify(fixed, null, 2));
  });
}
