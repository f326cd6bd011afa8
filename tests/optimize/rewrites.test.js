// Each rewrite with its script and its children, applied by `--write` and then used on the real runtimes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { component, edited, optimizeAll, page, use } from './support.js';

const users = `[{ id: 1, name: 'Ann', on: true }, { id: 2, name: 'Bo', on: false }, { id: 3, name: 'Cy', on: false }]`;
const cardTemplate = `<section><h2>{{ look.size }}</h2>${'<p><b>{{ look.size }}</b></p>'.repeat(12)}</section>`;
const card = (options = '', template = cardTemplate) =>
  component(template, `export default { props: ['look'], ${options} }`);
const row = (options = '', event = 'pick') =>
  component(
    `<div><button @click="$emit('${event}')">{{ name }}</button>${'<b>{{ name }}</b>'.repeat(9)}</div>`,
    `export default {\n  props: { name: String },\n  ${options}\n}`,
  );

const controls = `<button @click="size++"/><button @click="open = !open"/><button @click="users[1].on = !users[1].on"/>
  <button @click="users[0].name += '!'"/><button @click="users.reverse()"/>`;

function options(content, { more = '', data = '', ...files } = {}) {
  const script = `import Card from './Card.vue'
import Row from './Row.vue'

export default {
  components: { Card, Row },
  data: () => ({ ticks: 0, size: 1, open: true, picked: 0, users: ${users}, ${data} }),
  ${more}
}`;
  return { 'App.vue': page(content + controls, script), 'Card.vue': card(), 'Row.vue': row(), ...files };
}

function setup(content, more = '') {
  const script = `import { ref } from 'vue'
import Card from './Card.vue'
const ticks = ref(0), size = ref(1), open = ref(true), users = ref(${users})
${more}`;
  return { 'App.vue': page(content + controls, script, ' setup'), 'Card.vue': card() };
}

const sized = '<Card :look="{ size }"/>';
const filtered = '<ul><template v-for="u in users"><li v-if="u.on">{{ u.name }}</li></template></ul>';
const rows = (event) => `<Row v-for="u in users" :key="u.id" :name="u.name" @${event}="picked = u.id"/>{{ picked }}`;
const memoized = (content) => `<ul><li v-for="u in users" :key="u.id">${content}</li></ul>`;

// By version, `true` for a safe rewrite, the words of an unsafe one's condition, or `false` where none is offered.
const cases = [
  ['constant-binding', 'a number', options(`<p :title="1"><b :class="'a'">a</b><i>b</i></p>`), { 2: true, 3: false }],
  ['constant-binding', "a picture's address", options(`<p><b>a</b><img :src="'./a.png'"></p>`), { 2: false }],
  [
    'lift-condition',
    'a name',
    options('<ul><li v-for="u in users" v-if="open">{{ u.name }}</li></ul>'),
    { 2: true, 3: false },
  ],
  [
    'lift-condition',
    'a test that may throw',
    options('<ul><li v-for="u in users" v-if="users[1].on">{{ u.name }}</li></ul>'),
    { 2: /while the list is empty/ },
  ],
  ['filter-list', 'data', options(filtered), { 2: /`users` is reactive/, 3: true }],
  ['filter-list', 'a ref', setup(filtered), { 3: true }],
  [
    'filter-list',
    'both directives on one tag',
    options('<ul><li v-for="(u, n) in users" v-if="u.id > size" :key="u.id">{{ u.name }}</li></ul>'),
    { 2: /`users` is reactive/ },
  ],
  [
    'filter-list',
    'a list that starts as null',
    options(`${filtered.replace('users', 'late')}<button @click="late = users"/>`, { data: 'late: null' }),
    { 2: /`late` is an array, or nothing/, 3: /`late` is an array, or nothing/ },
  ],
  [
    'filter-list',
    'an object',
    options(filtered.replace('users', 'byId'), { data: 'byId: { a: { on: 1 } }' }),
    { 2: false, 3: false },
  ],
  [
    'filter-list',
    'rows keyed by position',
    options('<ul><li v-for="(u, n) in users" v-if="u.on" :key="n">{{ u.name }}</li></ul>'),
    { 2: /`users` is reactive/ },
  ],
  [
    'filter-list',
    'a position that is bound by its name',
    options('<ul><template v-for="(u, id) in users"><li v-if="u.on" :id>{{ u.name }}</li></template></ul>'),
    { 3: false },
  ],
  [
    'stable-prop',
    'a filtered list',
    options('<Card :look="users.filter((u) => u.on)"/>', { 'Card.vue': card('', '<p>{{ look.length }}</p>') }),
    { 2: /`users` is reactive/, 3: true },
  ],
  ['stable-prop', 'data', options(sized), { 2: true, 3: true }],
  ['stable-prop', 'a constant', options('<Card :look="{ size: 2 }"/>'), { 2: true, 3: false }],
  [
    'stable-prop',
    'each row of a list',
    options('<Card v-for="u in users" :key="u.id" :look="{ size }"/>'),
    { 2: true, 3: true },
  ],
  ['stable-prop', 'two tags', options(sized + sized.replace('size', 'size: open')), { 2: true, 3: true }],
  [
    'stable-prop',
    'a name that is taken',
    options(`${sized}{{ cardLook }}`, { more: `computed: { cardLook: () => 'taken' }` }),
    { 2: true, 3: true },
  ],
  [
    'stable-prop',
    'computed values from a helper',
    options(`${sized}{{ one }}`, { more: `computed: Object.assign({}, { one: () => 1 })` }),
    { 2: true, 3: true },
  ],
  ['stable-prop', 'a ref', setup(sized), { 3: true }],
  [
    'stable-prop',
    'a prop of <script setup>',
    setup('<Card :look="{ size, step }"/>', 'defineProps({ step: Number })'),
    { 3: true },
  ],
  [
    'stable-prop',
    'a part of an object',
    options('<Card :look="{ size: users[0].name }"/>'),
    { 2: /`users` is reactive/, 3: true },
  ],
  [
    'stable-prop',
    'a method',
    options('<Card :look="{ size: twice() }"/>', { more: 'methods: { twice() { return this.size * 2 } }' }),
    { 2: /`twice` is reactive/ },
  ],
  [
    'stable-prop',
    'a method that reads the clock',
    options('<Card :look="{ size: age() }"/>', { more: 'methods: { age() { return Date.now() - this.size } }' }),
    { 2: false, 3: false },
  ],
  [
    'stable-prop',
    'a function that reads the page',
    setup('<Card :look="{ size: width() }"/>', 'function width() { return document.body.clientWidth }'),
    { 3: false },
  ],
  [
    'stable-prop',
    'a function that only calls a method',
    options('<Card :look="(n) => grown(n)"/>', {
      more: 'methods: { grown(n) { return n + this.size } }',
      'Card.vue': card('', '<p>{{ look(1) }}</p>'),
    }),
    { 2: /function for `look`/, 3: /function for `look`/ },
  ],
  ['stable-prop', '$refs', options('<Card :look="{ size: $refs.box }"/>'), { 2: false, 3: false }],
  [
    'stable-prop',
    'a watching child',
    options(sized, { 'Card.vue': card('watch: { look() {} }') }),
    { 2: /when `look` changes/, 3: /when `look` changes/ },
  ],
  [
    'stable-prop',
    'an update hook',
    options(sized, { 'Card.vue': card('updated() {}') }),
    { 2: /update hooks/, 3: /update hooks/ },
  ],
  [
    'stable-prop',
    'a child that changes it',
    options(sized, { 'Card.vue': card('mounted() { this.look.size++ }') }),
    { 2: false, 3: false },
  ],
  [
    'stable-prop',
    'a child that does not show it',
    options(sized, { 'Card.vue': card('', '<p>{{ 1 + 1 }}</p>') }),
    { 2: false, 3: true },
  ],
  [
    'stable-prop',
    'a child with content',
    options(sized.replace('/>', '>a</Card>')),
    { 2: false, 3: /only reactive state/ },
  ],
  [
    'stable-prop',
    'a child that reads $attrs',
    options(sized, { 'Card.vue': card('', '<p v-bind="$attrs">{{ look.size }}</p>') }),
    { 2: false },
  ],
  ['declare-emits', 'an event of its own', options(rows('pick')), { 2: false, 3: true }],
  [
    'declare-emits',
    "a DOM event's name",
    options(rows('change'), { 'Row.vue': row('', 'change') }),
    { 3: /`change` needs to reach the root/ },
  ],
  ['declare-emits', 'a declared event', options(rows('pick'), { 'Row.vue': row(`emits: ['pick']`) }), { 3: false }],
  ['declare-emits', 'an event that is not emitted', options(rows('mouseover')), { 3: false }],
  [
    'v-memo',
    'conditions',
    options(
      memoized(`<b :class="{ on: u.on, first: u.id === size }">{{ u.name.trim() }}</b><i v-if="open">{{ size }}</i>`),
    ),
    { 2: false, 3: true },
  ],
  [
    'v-memo',
    'a listener',
    options(`${memoized('<button @click="picked = u.id"/><b>{{ u.name.length }}</b>')}{{ picked }}`),
    { 3: true },
  ],
  [
    'v-memo',
    'a guarded path',
    options(memoized('<b v-if="u.team">{{ u.team.name.trim() }}</b><i>{{ size }}</i>')),
    { 3: true },
  ],
  [
    'v-memo',
    'a value of unknown type',
    options(memoized('<b>{{ u.name }}</b>')),
    { 3: /`u.name` is changed in place/ },
  ],
  [
    'v-memo',
    'a method',
    options(memoized('<b>{{ label(u) }}</b>'), { more: 'methods: { label: (u) => u.name }' }),
    { 3: false },
  ],
  ['v-memo', "an array's method", options(memoized('<b>{{ users.indexOf(u) }}</b>')), { 3: false }],
  [
    'v-memo',
    'an attribute that is bound by its name',
    options('<p v-for="{ id, name } in users" :key="id"><b :name>a</b><i :size>b</i></p>'),
    { 3: /`name` and `size` is changed in place/ },
  ],
  ['v-memo', 'a member picked at run time', options(memoized(`<b>{{ this[u.field] }}</b>`)), { 3: false }],
  ['v-memo', 'a tag that is a variable', setup(memoized('<View/>'), `const View = ref('b')`), { 3: false }],
  [
    'add-key',
    'rows keyed by position',
    options('<ul><li v-for="(u, n) in users" :key="n" :title="u.id">{{ u.name }}</li></ul>'),
    { 2: /`u.id`/, 3: /`u.id`/ },
  ],
  ['v-memo', 'a field', options(memoized('<input :value="u.name">')), { 3: false }],
  [
    'add-key',
    'a list that is reordered',
    options('<ul><li v-for="u in users" :title="u.id">{{ u.name }}</li></ul>'),
    { 2: /`u.id`/, 3: /`u.id`/ },
  ],
];

const runs = cases.flatMap(([id, name, files, outcomes]) =>
  Object.entries(outcomes).map(([version, outcome]) => ({ id, name, files, outcome, version: Number(version) })),
);
const results = optimizeAll(runs);
const resultsWithUnsafe = optimizeAll(runs, ['--all', '--unsafe']);

for (const [index, { id, name, files, outcome, version }] of runs.entries()) {
  const verdict = outcome === true ? 'is safe' : outcome ? 'says what it rests on' : 'is not offered';
  test(`Vue ${version}: ${id} for ${name} ${verdict}`, async () => {
    const rewrite = results[index].rewrites.find((each) => each.id === id);
    if (!outcome) return assert.equal(rewrite, undefined);
    assert.ok(rewrite?.whole, 'it is not offered whole');
    assert.equal(rewrite.safe, outcome === true, rewrite.condition);
    if (!rewrite.safe) assert.match(rewrite.condition, outcome);

    const before = await use(files, version);
    const alone = Object.entries(files).map(([file, text]) => [file, edited(text, rewrite, `/${file}`)]);
    const after = await use(Object.fromEntries(alone), version);
    assert.deepEqual(after.pages, before.pages);
    // The last click changes nothing that the rewrite reads. The other kinds are counted in a state of their own.
    if (rewrite.assume.length === 0) {
      const saved = before.cost.created + before.cost.patched - after.cost.created - after.cost.patched;
      assert.equal(rewrite.saving[`v${version}`], saved);
    }

    const written = (rewrite.safe ? results : resultsWithUnsafe)[index];
    assert.deepEqual(written.withheld, []);
    assert.notDeepEqual(written.applied, []);
    assert.deepEqual((await use(written.files, version)).pages, before.pages);
  });
}
