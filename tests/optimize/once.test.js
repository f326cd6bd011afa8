// v-once is safe only for what never changes. Whether something does change is asked of the real runtimes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { component, optimizeAll, page, use } from './support.js';

const list = '<ul><li v-for="row in rows" :key="row.id"><b>{{ row.name }}</b> {{ title }}</li></ul>';
const state = `title: 'a', rows: [{ id: 1, name: 'x' }, { id: 2, name: 'y' }]`;
const act = (handler = 'act') => `<button @click="${handler}">{{ ticks }}</button>`;

function options({ top = '', data = state, more = '', shows = list, beside = '', ...files }) {
  const script = `${top}\nexport default {\n  data() { return { ticks: 0, ${data} } },\n  ${more}\n}`;
  return { versions: [2, 3], shows, files: { 'App.vue': page(shows + beside, script), ...files } };
}

const method = (body, { methods = '', more = '', ...rest } = {}) =>
  options({ beside: act(), ...rest, more: `methods: { act() { ${body} }, ${methods} }, ${more}` });

function setup(script, { shows = list, beside = '', ...files } = {}) {
  const code = `import { computed, reactive, ref } from 'vue'\nconst ticks = ref(0)\n${script}`;
  return { versions: [3], shows, files: { 'App.vue': page(shows + beside, code, ' setup'), ...files } };
}

const withKid = (tag, kidScript, kidTemplate = '<button @click="act">k</button>') =>
  options({
    top: `import Kid from './Kid.vue'`,
    more: 'components: { Kid },',
    beside: tag,
    'Kid.vue': component(kidTemplate, `export default { ${kidScript} }`),
  });

/** The component moves to Inner.vue, under an App.vue with these parts. */
function inside({ files, ...rest }, content, script) {
  const outer = `import Inner from './Inner.vue'\nexport default { components: { Inner }, data: () => ({ ticks: 0 }), ${script} }`;
  return { ...rest, files: { ...files, 'Inner.vue': files['App.vue'], 'App.vue': page(content, outer) } };
}

const rowsLiteral = `[{ id: 1, name: 'x' }, { id: 2, name: 'y' }]`;
const setupState = `const title = ref('a')\nconst rows = reactive(${rowsLiteral})`;

const constant = {
  'data that nothing assigns': options({}),
  'a constant of the module': options({ top: `const rows = ${rowsLiteral}`, data: `title: 'a', rows` }),
  'an imported string': options({
    top: `import { title } from './words.js'`,
    data: `title, rows: ${rowsLiteral}`,
    'words.js': `export const title = 'a'`,
  }),
  'a frozen list of strings': options({
    top: `import sizes from './sizes.js'`,
    data: 'sizes',
    shows: '<ul><li v-for="size in sizes" :key="size">{{ size }}</li></ul>',
    'sizes.js': `export default Object.freeze(['s', 'm'])`,
  }),
  'a computed value of constants': options({
    data: `title: 'a', all: ${rowsLiteral}`,
    more: 'computed: { rows() { return this.all.filter((row) => row.id > 0) } }',
  }),
  'a method of constants': options({
    shows: '<p><b>{{ loud(title) }}</b></p>',
    more: 'methods: { loud(text) { return text.toUpperCase() } }',
  }),
  "a mixin's data": options({
    top: `import shared from './shared.js'`,
    data: `title: 'a'`,
    more: 'mixins: [shared]',
    'shared.js': `export default { data: () => ({ rows: ${rowsLiteral} }) }`,
  }),
  'rows that a listener only reads': options({
    shows: '<p><button v-for="row in rows" :key="row.id" @click="pick(row)">{{ row.name }}</button></p>',
    more: 'methods: { pick(row) { this.ticks += row.id } }',
  }),
  'a list that is only searched': method('this.ticks += this.rows.find((row) => row.id === 2).id'),
  'content of a branch that comes and goes': options({
    shows: `<div v-if="ticks !== 3"><p><b>{{ title }}</b><button @click="ticks += 2">b</button></p></div>`,
  }),
  "content of a component's slot": (({ files, ...rest }) => ({
    ...rest,
    files: { ...files, 'App.vue': files['App.vue'].replace(list, `<Kid><div :id="ticks">${list}</div></Kid>`) },
  }))(withKid('', 'data: () => ({ on: true })', '<p><slot v-if="on"/><slot/><button @click="on = !on">k</button></p>')),
  'a ref that nothing assigns': setup(setupState),
  'a computed ref of constants': setup(`const title = computed(() => rows.length + '!')\nconst rows = ${rowsLiteral}`),
};

const changing = {
  'an assignment': method(`this.title += '!'`),
  'an assignment in the template': options({ beside: act(`title += '!'`) }),
  'v-model': options({ beside: '<input v-model="title">' }),
  'v-model on a row': options({ beside: '<input v-for="each in rows" :key="each.id" v-model="each.name">' }),
  'an alias of this': method(`const self = this; [1].forEach(function () { self.title += '!' })`),
  'a member picked at run time': method(`this['ti' + 'tle'] += '!'`),
  'Object.assign': method(`Object.assign(this, { title: 'b' })`),
  $data: method(`Object.assign(this.$data, { title: 'b' })`),
  'a destructuring assignment': method(`[this.title] = ['b']`),
  'a push': method(`this.rows.push({ id: this.rows.length + 1 })`),
  'a deep assignment': method(`this.rows[0].name += '!'`),
  'a variable': method(`const first = this.rows[0]; first.name += '!'`),
  'a destructured member': method(`const { rows } = this; rows.pop()`),
  'a destructured item': method(`const [first] = this.rows; first.name += '!'`),
  'a loop': method(`for (const row of this.rows) row.name += '!'`),
  'a callback': method(`this.rows.forEach((row) => { row.name += '!' })`),
  'a found item': method(`this.rows.find((row) => row.id === 1).name += '!'`),
  'a mapped list': method(`this.rows.map((row) => row)[0].name += '!'`),
  'a copy of the list': method(`[...this.rows][0].name += '!'`),
  "a method's parameter": method('this.rename(this.rows[0])', { methods: `rename(row) { row.name += '!' }` }),
  "a row's listener": options({ beside: `<button v-for="each in rows" :key="each.id" @click="each.name += '!'"/>` }),
  'a row that is kept elsewhere': method(`this.chosen = this.rows[0]; this.chosen.name += '!'`, {
    data: `${state}, chosen: null`,
  }),
  'a computed alias': method(`this.first.name += '!'`, { more: 'computed: { first() { return this.rows[0] } }' }),
  "a computed value's setter": method(`this.both = 'b'`, {
    more: 'computed: { both: { get() { return 1 }, set(text) { this.title = text } } }',
  }),
  'a watcher': options({ more: `watch: { ticks() { this.title += '!' } }` }),
  "a watcher's value": options({
    beside: act('held.pop()'),
    data: `${state}, held: []`,
    more: 'watch: { rows: { handler(value) { this.held = value }, immediate: true } }',
  }),
  'a computed value of state': options({
    data: `rows: ${rowsLiteral}`,
    more: 'computed: { title() { return this.ticks } }',
  }),
  'a computed value of its parameter': options({
    data: `rows: ${rowsLiteral}`,
    more: 'computed: { title: (vm) => vm.ticks }',
  }),
  'a method of state': options({
    shows: '<p><b>{{ now() }}</b></p>',
    more: 'methods: { now() { return this.ticks } }',
  }),
  'a variable of the module': options({
    top: 'let calls = 0',
    shows: '<p><b>{{ next() }}</b></p>',
    more: 'methods: { next() { return calls++ } }',
  }),
  'a constant of the module that is changed': method('rows.pop()', {
    top: `const rows = ${rowsLiteral}`,
    data: `title: 'a', rows`,
  }),
  'an imported list': method('drop()', {
    top: `import { drop, rows } from './rows.js'`,
    data: `title: 'a', rows`,
    'rows.js': `export const rows = ${rowsLiteral}\nexport const drop = () => rows.pop()`,
  }),
  'an imported list that another module changes': method('drop()', {
    top: `import { rows } from './rows.js'\nimport { drop } from './drop.js'`,
    data: `title: 'a', rows`,
    'rows.js': `export const rows = ${rowsLiteral}`,
    'drop.js': `import { rows } from './rows.js'\nexport const drop = () => rows.pop()`,
  }),
  'a helper that is given the list': method('drop(this.rows)', {
    top: `import { drop } from './drop.js'`,
    'drop.js': 'export const drop = (list) => list.pop()',
  }),
  'a helper that is given the instance': method('reset(this)', {
    top: `import { reset } from './reset.js'`,
    'reset.js': `export const reset = (target) => Object.assign(target, { title: 'b' })`,
  }),
  'a mixin': options({
    top: `import shared from './shared.js'`,
    more: 'mixins: [shared]',
    beside: act(),
    'shared.js': `export default { methods: { act() { this.title += '!' } } }`,
  }),
  'a global mixin': options({
    'plugin.js': `export default (app) => app.mixin({ watch: { ticks() { this.title += '!' } } })`,
  }),
  'a global mixin that sets any member': options({
    'plugin.js': `import restore from './restore.js'\nexport default (app) => app.mixin(restore)`,
    'restore.js': `export default { watch: { ticks() { Object.assign(this, { title: 'b' }) } } }`,
  }),
  "a plugin's option": options({
    more: `feeds: { title: 'news' }`,
    'plugin.js': `const fill = (target) => Object.keys(target.$options.feeds).forEach((key) => { target[key] = 'b' })
      export default (app) => app.mixin({ watch: { ticks() { fill(this) } } })`,
  }),
  'a child that is given the list': withKid(
    '<Kid :list="rows"/>',
    `props: ['list'], methods: { act() { this.list.pop() } }`,
  ),
  'a child that is given the list by its name': {
    ...withKid('<Kid :rows/>', `props: ['rows'], methods: { act() { this.rows.pop() } }`),
    versions: [3],
  },
  'a child that is given a row by its name': {
    ...withKid(
      '<Kid v-for="row in rows" :key="row.id" :row/>',
      `props: ['row'], methods: { act() { Object.assign(this.row, { name: 'z' }) } }`,
    ),
    versions: [3],
  },
  'an attribute that is bound by its name': {
    ...options({ shows: '<p><b :ticks>{{ title }}</b></p>' }),
    versions: [3],
  },
  'a child through $parent': withKid('<Kid/>', `methods: { act() { this.$parent.title += '!' } }`),
  "a child's template through $parent": withKid('<Kid/>', '', '<button @click="$parent.rows.pop()">k</button>'),
  'a child that takes the list from $parent': withKid(
    '<Kid/>',
    'methods: { act() { const { rows } = this.$parent; rows.pop() } }',
  ),
  'a child that injects the instance': (({ files, ...rest }) => ({
    ...rest,
    files: { ...files, 'App.vue': files['App.vue'].replace('components:', 'provide() { return { host: this } }, $&') },
  }))(withKid('<Kid/>', `inject: ['host'], methods: { act() { Object.assign(this.host, { title: 'b' }) } }`)),
  'a parent through a ref': inside(
    options({}),
    `<Inner ref="inner"/>${act()}`,
    `methods: { act() { this.$refs.inner.title += '!' } }`,
  ),
  'a parent that sets any member': inside(
    options({}),
    `<Inner ref="inner"/>${act()}`,
    `methods: { act() { const target = this.$refs.inner; Object.assign(target, { title: 'b' }) } }`,
  ),
  'a prop': inside(options({ data: `rows: ${rowsLiteral}`, more: `props: ['title']` }), '<Inner :title="ticks"/>', ''),
  'a component that extends it': (({ files, ...rest }) => ({
    ...rest,
    versions: [2],
    files: {
      'Inner.vue': files['App.vue'],
      'App.vue': `<script>import Inner from './Inner.vue'
        export default { extends: Inner, watch: { ticks() { this.title += '!' } } }</script>`,
    },
  }))(options({})),
  'a field that each render resets': options({ shows: '<p><input :value="title"></p>' }),
  'the time': options({ shows: '<p><b>{{ title + Math.random() }}</b></p>' }),
  'an assigned ref': setup(`${setupState}\nconst act = () => { title.value += '!' }`, { beside: act() }),
  'a ref that the template assigns': setup(setupState, { beside: act(`title += '!'`) }),
  'a reactive list': setup(`${setupState}\nfunction act() { rows.pop() }`, { beside: act() }),
  'a ref in a composable': setup(
    `import { useEditor } from './editor.js'\n${setupState}\nconst act = useEditor(title)`,
    {
      beside: act(),
      'editor.js': `export const useEditor = (text) => () => { text.value += '!' }`,
    },
  ),
  "a composable's result": setup(
    `import { useTitle } from './title.js'\nconst rows = ${rowsLiteral}\nconst { title, act } = useTitle()`,
    {
      beside: act(),
      'title.js': `import { ref } from 'vue'
        export function useTitle() { const title = ref('a'); return { title, act: () => { title.value += '!' } } }`,
    },
  ),
  'a template ref': setup('const box = ref(null)', {
    shows: '<p><b>{{ box ? 1 : 0 }}</b></p>',
    beside: '<i ref="box"/>',
  }),
  'a ref that setup returns': {
    ...options({
      top: `import { ref } from 'vue'`,
      data: `rows: ${rowsLiteral}`,
      more: `setup() { const title = ref('a'); return { title, act: () => { title.value += '!' } } }`,
      beside: act(),
    }),
    versions: [3],
  },
};

function runsOf(cases) {
  const apps = Object.entries(cases).flatMap(([name, { versions, ...rest }]) =>
    versions.map((version) => ({ name, version, ...rest })),
  );
  return optimizeAll(apps).map((result, index) => [apps[index], result]);
}

for (const [{ name, version, files }, result] of runsOf(constant)) {
  test(`Vue ${version}: ${name} is rendered once`, async () => {
    assert.ok(result.applied.includes('v-once'), JSON.stringify(result.rewrites.map(({ condition }) => condition)));
    const [before, after] = [await use(files, version), await use(result.files, version)];
    assert.deepEqual(after.pages, before.pages);
    assert.ok(after.cost.created < before.cost.created);
  });
}

for (const [{ name, version, files, shows }, result] of runsOf(changing)) {
  test(`Vue ${version}: what changes through ${name} is not frozen`, async () => {
    const file = 'Inner.vue' in files ? 'Inner.vue' : 'App.vue';
    const frozen = { ...files, [file]: files[file].replace(shows, shows.replace('>', ' v-once>')) };
    const { pages } = await use(files, version);
    assert.notDeepEqual((await use(frozen, version)).pages, pages, 'the case shows no change');
    const offered = result.rewrites.filter(({ id, before }) => id === 'v-once' && shows.includes(before));
    assert.deepEqual(
      offered.filter(({ omitted }) => omitted !== 'unconfirmed'),
      [],
    );
    if (name !== 'the time') assert.deepEqual((await use(result.files, version)).pages, pages);
  });
}

test('what is seen to change, or is meant to, is not offered even with --all', () => {
  const shown = (expression, rest) => options({ shows: `<p><b>{{ ${expression} }}</b></p>`, ...rest });
  const cases = [
    changing['an assignment'],
    changing['a prop'],
    changing['an assigned ref'],
    shown(`$t('title')`),
    shown('$store.state.name'),
    shown('$route.path'),
    shown('title | translated'),
    shown('name', { top: `import { mapState } from 'vuex'`, more: `computed: mapState(['name'])` }),
    shown('label', { more: `computed: { label() { return this.$t('title') } }` }),
    shown('user.name', { data: 'user: this.$store.state.user' }),
    shown('title', { more: 'asyncData: (context) => context.load()' }),
  ];
  const results = optimizeAll(cases.map(({ versions, files }) => ({ version: versions[0], files })));
  assert.deepEqual(
    results.map(({ rewrites }) => rewrites.filter(({ id }) => id === 'v-once')),
    cases.map(() => []),
  );
});

test('what rests on code that was not read is listed only with --all, and is not safe', () => {
  const cases = [
    options({ top: `import { paging } from 'some-library'`, more: 'mixins: [paging]' }),
    options({ 'broken.js': 'panel.title = (' }),
  ];
  for (const { rewrites, applied } of optimizeAll(cases.map(({ files }) => ({ version: 2, files })))) {
    const { safe, omitted, condition } = rewrites.find(({ id }) => id === 'v-once');
    assert.deepEqual([safe, omitted], [false, 'unconfirmed']);
    assert.match(condition, /`title`/);
    assert.deepEqual(applied, []);
  }
});
