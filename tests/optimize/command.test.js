// Which rewrites `vtc optimize` lists by default, for which version, and what `--write` does to the files.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readProject } from '../support/project-files.js';
import { project } from '../support/run-vtc.js';
import { component, manifest, page } from './support.js';

const sizes = JSON.stringify(Array.from({ length: 30 }, (_, index) => `size ${index}`));
const choices = '<select><option v-for="size in sizes" :key="size">{{ size }}</option></select>';
const choicesScript = `export default { data: () => ({ ticks: 0, sizes: ${sizes} }) }`;
const withChoices = page(choices, choicesScript);

const onVersion = (version, files) => project({ 'package.json': manifest(version), ...files });
const listed = (app, ...flags) =>
  app
    .records(['optimize', ...flags, '.'])
    .flatMap(({ rewrites }) => rewrites.map(({ id, omitted }) => (omitted ? `${id}: ${omitted}` : id)));

test('advice and errors are those of the version that the project is on', () => {
  const files = { 'App.vue': component('<p>{{ $route.path }}</p><p :id="$route.name"><b>a</b><i>b</i></p>', '') };
  const [{ target, errors }] = onVersion(3, files).records(['optimize', '.']);
  assert.deepEqual([target, errors], ['v3', { v2: [], v3: [] }]);
  assert.equal(onVersion(3, files).run(['optimize', '.']).status, 0);
  assert.equal(onVersion(3, files).run(['optimize', '--target', 'v2', '.']).status, 1);
  assert.equal(onVersion(2, files).run(['optimize', '.']).status, 1);

  const constant = {
    'App.vue': page(`<p :tabindex="1">${'<b>a</b>'.repeat(20)}</p>`, 'export default { props: ["ticks"] }'),
  };
  assert.deepEqual(listed(onVersion(2, constant)), ['constant-binding']);
  assert.deepEqual(listed(onVersion(3, constant)), []);
  assert.ok(listed(onVersion(3, constant), '--all').includes('constant-binding: other-version'));
});

test('what pays on one version alone is unconfirmed where package.json does not tell the version', () => {
  const app = project({
    'package.json': JSON.stringify({ dependencies: { vue: 'catalog:' } }),
    'A.vue': page(`<p :tabindex="1">${'<b>a</b>'.repeat(20)}</p>`, 'export default { props: ["ticks"] }'),
    'B.vue': withChoices,
  });
  assert.deepEqual(listed(app), ['v-once']);
  assert.ok(listed(app, '--all').includes('constant-binding: unconfirmed'));
  assert.deepEqual(listed(app, '--target', 'v2').sort(), ['constant-binding', 'v-once']);
});

test('v-once is listed only where it saves enough, and something else renders the component again', () => {
  assert.deepEqual(listed(onVersion(2, { 'App.vue': withChoices })), ['v-once']);
  for (const text of [
    page('<p>{{ sizes.length }}</p>', choicesScript),
    component(`<p>${choices}</p>`, choicesScript),
  ]) {
    assert.deepEqual(listed(onVersion(2, { 'App.vue': text })), []);
    assert.ok(listed(onVersion(2, { 'App.vue': text }), '--all').includes('v-once: small'));
  }
});

const rows = (list, flag = 'row.on') =>
  `<p v-for="row in ${list}" :key="row.id" :class="{ on: ${flag} }">${'<b><i>{{ row.name }}</i></b>'.repeat(6)}</p>`;
const memoCases = [
  ['beside a field', `<input v-model="draft">${rows('rows')}`, true],
  ['beside a clock', `{{ now }}${rows('rows')}`, true],
  ['with a selection', rows('rows', 'row.id === picked'), true],
  ['that nothing else renders again', rows('rows'), false],
  ['beside a switch', `<input v-model="open" type="checkbox">${rows('rows')}`, false],
  ['that the field filters', `<input v-model="draft">${rows('found')}`, false],
];

for (const [name, content, isListed] of memoCases) {
  test(`v-memo for a long list ${name} is ${isListed ? 'listed' : 'left to --all'}`, () => {
    const script = `export default {
      props: ['rows', 'picked'],
      data: () => ({ draft: '', open: false, now: 0 }),
      computed: { found() { return this.rows.filter((row) => row.name.includes(this.draft)) } },
      mounted() { setInterval(() => { this.now = Date.now() }, 1000) },
    }`;
    const app = onVersion(3, { 'App.vue': component(`<div>${content}</div>`, script) });
    assert.deepEqual(listed(app, '--all', '--items', '100'), [isListed ? 'v-memo' : 'v-memo: small']);
    assert.deepEqual(listed(app, '--all'), ['v-memo: small']);
  });
}

test('a computed property is named after the field that it serves, and written in the style of its file', () => {
  const script = (more) =>
    `import Pick from './Pick.vue'\n\nexport default {\n  components: { Pick },\n  data: () => ({ ticks: 0, size: 1 }),${more}\n}`;
  const app = onVersion(2, {
    'App.vue': page('<Pick v-model="size" :options="[1, 2]"/>', script('')),
    'Pick.vue': component('<p>{{ options.length }}</p>', `export default { props: ['value', 'options'] }`),
  });
  app.run(['optimize', '--write', '--unsafe', '--all', '.']);
  const computed = '\n  computed: {\n    sizeOptions() {\n      return [1, 2]\n    },\n  },';
  assert.equal(
    readProject(app.folder)['App.vue'],
    page('<Pick v-model="size" :options="sizeOptions"/>', script(computed)),
  );
});

const largeChild = component(
  `<p>${'<b>{{ look }}</b>'.repeat(20)}</p>`,
  `export default { props: ['look', 'more', 'cardLook'] }`,
);
const withChild = (content) =>
  onVersion(3, {
    'App.vue': component(
      `<main>${content}</main>`,
      `import UserCard from './Child.vue'
import UserDialog from './Child.vue'
defineProps(['size', 'ticks', 'loading', 'extra'])
const wrapped = (value) => [value]
function twice(value) { return value * 2 }
function scaled(value, factor = 2) { return value * factor }`,
      ' setup',
    ),
    'Child.vue': largeChild,
  });

for (const [name, content, isListed] of [
  ['beside other state', '{{ ticks }}<UserCard :look="{ size }"/>', true],
  ['under a switch, beside other state', '{{ ticks }}<UserCard v-if="!loading" :look="{ size }"/>', true],
  ['whose parent renders only to show it', '<p v-if="!loading"><UserCard :look="{ size }"/></p>', false],
  ['that is a dialog', '{{ ticks }}<UserDialog :look="{ size }"/>', false],
  ['with a new fallback in another prop', '{{ ticks }}<UserCard :look="{ size }" :more="extra || []"/>', false],
  ['with a list that a function builds', '{{ ticks }}<UserCard :look="{ size }" :more="wrapped(size)"/>', false],
  ['with a number that a function gives', '{{ ticks }}<UserCard :look="{ size }" :more="twice(size)"/>', true],
]) {
  test(`stable-prop for a child ${name} is ${isListed ? 'listed' : 'left to --all'}`, () => {
    const found = listed(withChild(content), '--all').filter((each) => each.startsWith('stable-prop'));
    assert.deepEqual(found, [isListed ? 'stable-prop' : 'stable-prop: small']);
  });
}

const sizedChild = (count) =>
  component(`<p>${'<b>{{ look.size }}</b>'.repeat(count)}</p>`, `export default { props: ['look'], updated() {} }`);
const card = '<Card :look="{ size }"/>';
const toggle = '<button @click="count++"/>';

for (const [name, content, isListed, childSize = 15] of [
  ['beside a prop', `{{ total }}${card}`, false],
  ['beside a button', `${toggle}${card}`, false],
  ['beside a file field', `<file-input v-model="count"/>${card}`, false],
  ['beside a lazy field', `<input v-model.lazy="count">${card}`, false],
  ['in a list, beside a prop', `{{ total }}<p v-for="n in total" :key="n">${card}</p>`, false],
  ['that is costly, beside a prop', `{{ total }}${card}`, false, 40],
  ['beside a text field', `<input v-model="count">${card}`, true],
  ['beside a listener for the pointer', `<p @mousemove="follow"/>${card}`, true],
  ['beside paging', `<el-pagination @change="count = $event"/>${card}`, true],
  ['in a list, beside a button', `${toggle}<p v-for="n in total" :key="n">${card}</p>`, true],
  ['that is costly, beside a button', `${toggle}${card}`, true, 40],
]) {
  test(`stable-prop with a condition, for a child ${name}, is ${isListed ? 'listed' : 'left to --all'}`, () => {
    const script = `import Card from './Card.vue'
export default {
  components: { Card },
  props: ['total'],
  data: () => ({ size: 1, count: 0 }),
  methods: { follow(event) { this.count = event.x } },
}`;
    const files = {
      'App.vue': component(`<main>{{ count }}${content}</main>`, script),
      'Card.vue': sizedChild(childSize),
    };
    const found = listed(onVersion(2, files), '--all').filter((each) => each.startsWith('stable-prop'));
    assert.deepEqual(found, [isListed ? 'stable-prop' : 'stable-prop: small']);
  });
}

test('settings that are imported, or a constant that a child is given, render nothing again', () => {
  const script = `import settings from './settings.js'\nconst sizes = ${sizes}\nconst links = [{ to: '/' }]`;
  const app = onVersion(3, {
    'App.vue': component(`<main>${choices}<Menu :links="links" :home="settings.home"/></main>`, script, ' setup'),
    'settings.js': `export default { home: { to: '/' } }`,
  });
  assert.deepEqual(listed(app), []);
  assert.ok(listed(app, '--all').includes('v-once: small'));
});

test('equal values for one prop share one member', () => {
  const twice = '<Card :look="{ size }"/><hr><card :look="{ size }"/>';
  const imported = `import Card from './Card.vue'\n`;
  for (const [version, script, attributes] of [
    [2, `${imported}export default { components: { Card }, data: () => ({ ticks: 0, size: 1 }) }`, ''],
    [3, `${imported}defineProps(['ticks', 'size'])`, ' setup'],
  ]) {
    const app = onVersion(version, { 'App.vue': page(twice, script, attributes), 'Card.vue': sizedChild(15) });
    app.run(['optimize', '--write', '--unsafe', '--all', '.']);
    const names = readProject(app.folder)['App.vue'].match(/cardLook\w*/g);
    assert.deepEqual(names, ['cardLook', 'cardLook', 'cardLook']);
  }
});

test('unref is kept for what may or may not be a ref', () => {
  const script = `import Card from './Card.vue'
import Star from '~icons/lucide/star'
const { total, unknown } = useCart()
const isEmpty = () => total.value === 0`;
  const app = onVersion(3, {
    'App.vue': page('<Card :look="[Star, total, unknown]"/>', script, ' setup'),
    'Card.vue': sizedChild(15),
  });
  const [{ rewrites }] = app.records(['optimize', '--all', 'App.vue']);
  assert.match(rewrites.find(({ id }) => id === 'stable-prop').script, /\[Star, total\.value, unref\(unknown\)\]/);
});

test('a moved value gets the name that a person would give it', () => {
  const cases = [
    [':card-look="{ size }"', 'userCardLook'],
    ['v-model:more="extra.rows" :look="{ size }"', 'userCardLook'],
    ['v-model="extra.text" :look="{ size }"', 'userCardLook'],
    ['ref="owner" :look="{ size }"/><UserCard', 'ownerLook'],
    [':look="(n) => twice(n)"', 'twice'],
    [':look="(n) => scaled(n)"', 'userCardLook'],
  ];
  for (const [props, name] of cases) {
    const records = withChild(`<UserCard ${props}/>`).records(['optimize', '--all', 'App.vue']);
    const { after } = records[0].rewrites.find(({ id }) => id === 'stable-prop');
    assert.equal(/look="(\w+)"/.exec(after)[1], name, props);
  }
});

test('a key replaces the position, whose variable goes if nothing else reads it', () => {
  const script = 'export default { data: () => ({ ticks: 0, rows: [] }), methods: { drop() { this.rows.shift() } } }';
  const list = (aliases, key, more) =>
    page(`<p v-for="${aliases} in rows" :key="${key}" :id="row.id">{{ row.name }}${more}</p>`, script);
  const app = onVersion(2, { 'A.vue': list('(row, n)', 'n', ''), 'B.vue': list('(row, n)', 'n', '{{ n }}') });
  app.run(['optimize', '--write', '--unsafe', '.']);
  const written = readProject(app.folder);
  assert.deepEqual(
    [written['A.vue'], written['B.vue']],
    [list('row', 'row.id', ''), list('(row, n)', 'row.id', '{{ n }}')],
  );
});

test('a key is unconfirmed where the component adds rows that lack it', () => {
  const adding = (item) =>
    onVersion(3, {
      'A.vue': page(
        '<p v-for="row in rows" :id="row.id">{{ row.name }}</p>',
        `export default { data: () => ({ ticks: 0, rows: [] }), methods: { add(id) { this.rows.unshift(${item}) } } }`,
      ),
    });
  assert.deepEqual(listed(adding('{ id }')), ['add-key']);
  assert.deepEqual(listed(adding('{ ...this.$route.query }')), ['add-key']);
  assert.ok(listed(adding(`{ name: '' }`), '--all').includes('add-key: unconfirmed'));
});

test("a condition is not worth lifting if it only tests the list's length", () => {
  const withTest = (condition) =>
    onVersion(2, {
      'A.vue': page(
        `<p v-for="row in rows" v-if="${condition}" :key="row">a</p>`,
        `export default { props: ['rows', 'open'] }`,
      ),
    });
  assert.deepEqual(listed(withTest('open')), ['lift-condition']);
  assert.deepEqual(listed(withTest('rows.length'), '--all'), ['lift-condition: small']);
});

test('the text ranks rewrites across files', () => {
  const longer = page(choices.replace('{{ size }}', '<b><i>{{ size }}</i></b>'), choicesScript);
  const { stdout } = onVersion(2, { 'A.vue': withChoices, 'B.vue': longer }).run(['optimize', 'A.vue', 'B.vue']);
  assert.deepEqual(stdout.match(/^\w\.vue/gm), ['B.vue', 'A.vue']);
  assert.match(stdout, /2 rewrites for 2 files\. --write applies the 2 safe\./);
});

test('--write keeps a byte-order mark and line ends, edits Pug and src=, and then has nothing left', () => {
  const saved = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  const pug = (more) =>
    `<template lang="pug">\nmain\n  select${more}\n    option(v-for="size in sizes" :key="size") {{ size }}\n  p(@click="ticks++") {{ ticks }}\n</template>\n<script>${choicesScript}</script>\n`;
  const once = (text) => text.replace('<select>', '<select v-once>');
  const markup = `<main>${choices}<p @click="ticks++">{{ ticks }}</p></main>\n`;
  const files = {
    'Größe.vue': saved(withChoices),
    'Pug.vue': pug(''),
    'Split.vue': `<template src="./split.html"></template>\n<script>${choicesScript}</script>\n`,
    'split.html': markup,
  };
  const app = onVersion(2, files);
  assert.match(app.run(['optimize', '--write', '.']).stdout, /Applied 2 rewrites in 2 files\./);
  assert.match(app.run(['optimize', '--write', '--unsafe', '.']).stdout, /No other component uses this template/);
  assert.deepEqual(readProject(app.folder), {
    ...files,
    'package.json': manifest(2),
    'Größe.vue': saved(once(withChoices)),
    'Pug.vue': pug('(v-once)'),
    'split.html': once(markup),
  });
  assert.match(app.run(['optimize', '--write', '--unsafe', '.']).stdout, /Nothing was changed\./);
});

test('nothing is written without --write, under a suppression comment, or where git ignores the file', () => {
  const files = {
    'App.vue': withChoices.replace('<select>', '<!-- vtc-disable-next-line v-once -->\n$&'),
    'dist/App.vue': withChoices,
    '.gitignore': 'dist\n',
  };
  const app = onVersion(2, files);
  assert.deepEqual(listed(app), ['v-once']);
  assert.match(app.run(['optimize', '--write', '.']).stdout, /Nothing was changed\./);
  assert.equal(readProject(app.folder)['dist/App.vue'], withChoices);
  assert.match(app.run(['optimize', '--write', '--no-ignore', '.']).stdout, /Applied 1 rewrite in 1 file\./);
});

test('--unsafe needs --write, and --write needs files', () => {
  const app = onVersion(2, { 'App.vue': withChoices });
  assert.equal(app.run(['optimize', '--unsafe', '.']).status, 2);
  assert.equal(app.run(['optimize', '--write', '-'], { input: withChoices }).status, 2);
});
