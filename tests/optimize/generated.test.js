// Components put together at random: whatever `--write` does to one, it shows the same while it is used.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Random } from '../../tools/generator/random.js';
import { component, optimizeAll, page, use } from './support.js';

const firstSeed = Number(process.env.VTC_SEED ?? 0);
const values = {
  word: `'a'`,
  count: '1',
  open: 'true',
  tags: `['s', 'm']`,
  owner: `{ name: 'n', pets: ['cat'] }`,
  rows: `[{ id: 1, on: true, labels: ['x'] }, { id: 2, on: false, labels: [] }]`,
};
const derived = { total: '#.count + #.rows.length', boss: '#.owner', chosen: '#.rows.filter((row) => row.on)' };
const changes = [
  `#.word += '!'`,
  '#.count++',
  '#.open = !#.open',
  `#.tags.push('l' + #.tags.length)`,
  '#.tags.reverse()',
  `#.owner.name += '!'`,
  `#.boss.pets.push('dog')`,
  `#.owner.age = #.ticks`,
  '#.rows[1].on = !#.rows[1].on',
  '#.rows[1].late = !#.rows[1].late',
  `#.chosen.forEach((row) => row.labels.push('y'))`,
  '#.rows = #.rows.slice().reverse()',
  'const [first] = #.rows; first.id += 10',
  'const pets = #.owner.pets; pets.pop()',
  '#.ticks += #.tags.length',
];
const reads = [
  'word',
  'count',
  'total',
  'tags',
  'tags.length',
  'owner.name',
  'owner.age',
  'boss.pets',
  'chosen.length',
  'rows[0].id',
];
const rowReads = ['row.id', 'row.labels', 'row.labels.length', 'row.on', 'row.id === count', 'word', 'tags'];
const rowTests = ['row.on', 'row.late', 'row.id > count', 'row.labels.length'];

function piece(random, version, depth) {
  const read = () => random.pick(reads);
  const inner = () => (depth < 2 ? piece(random, version, depth + 1) : '<i>a</i>');
  const inRow = () => `<b :class="{ a: ${random.pick(rowReads)} }">{{ ${random.pick(rowReads)} }}</b>`;
  return random.pick([
    () => `<p :title="${read()}"><b>{{ ${read()} }}</b></p>`,
    () => `<div>${inner()}${inner()}</div>`,
    () => `<div v-if="open">${inner()}</div><div v-else>${inner()}</div>`,
    () => `<div v-show="${read()}">${inner()}</div>`,
    () => `<p :id="'a'"><b :tabindex="1">a</b><i>b</i></p>`,
    () => `<ul><li v-for="tag in tags" :key="tag">{{ tag }} {{ ${read()} }}</li></ul>`,
    () => `<ul><li v-for="row in ${random.pick(['rows', 'chosen'])}" :key="row.id">${inRow()}${inRow()}</li></ul>`,
    () => `<ul><template v-for="row in rows"><li v-if="${random.pick(rowTests)}">${inRow()}</li></template></ul>`,
    () =>
      `<ul><li v-for="row in rows" v-if="${version === 2 ? random.pick([...rowTests, 'open']) : 'open'}">${inRow()}</li></ul>`,
    () => `<Card :look="{ shown: ${read()} }"/>`,
    () => `<Card v-for="row in rows" :key="row.id" :look="owner" @pick="ticks += row.id"/>`,
    () => `<Box><div>${inner()}</div></Box>`,
  ])();
}

function optionsScript(actions) {
  const entries = (table, write) => Object.entries(table).map(write).join(', ');
  return `export default {
  components: { Box, Card },
  data: () => ({ ticks: 0, ${entries(values, ([name, value]) => `${name}: ${value}`)} }),
  computed: { ${entries(derived, ([name, code]) => `${name}() { return ${code} }`)} },
  methods: { ${entries(actions, ([index, code]) => `act${index}() { ${code} }`)} },
}`.replaceAll('#.', 'this.');
}

function setupScript(actions) {
  return [
    `import { computed, ref } from 'vue'`,
    ...Object.entries({ ticks: 0, ...values }).map(([name, value]) => `const ${name} = ref(${value})`),
    ...Object.entries(derived).map(([name, code]) => `const ${name} = computed(() => ${code})`),
    ...actions.map((code, index) => `function act${index}() { ${code} }`),
  ]
    .join('\n')
    .replace(/#\.(\w+)/g, '$1.value');
}

function generateApp(seed) {
  const random = new Random(seed);
  const version = seed % 2 === 0 ? 2 : 3;
  const isSetup = seed % 4 === 3;
  const actions = [0, 1, 2].map(() => random.pick(changes));
  const content = [
    ...[0, 1, 2, 3].map(() => piece(random, version, 0)),
    ...actions.map((_, index) => `<button @click="act${index}"/>`),
  ];
  const script = `import Box from './Box.vue'\nimport Card from './Card.vue'\n${(isSetup ? setupScript : optionsScript)(actions)}`;
  const files = {
    'App.vue': page(content.join('\n    '), script, isSetup ? ' setup' : ''),
    'Card.vue': component(`<button @click="$emit('pick')">{{ look }}</button>`, `export default { props: ['look'] }`),
    'Box.vue': component(
      '<div><slot v-if="on"/><button @click="on = !on"/></div>',
      'export default { data: () => ({ on: true }) }',
    ),
  };
  return { version, files };
}

test('120 generated components show the same after --write', async () => {
  const apps = Array.from({ length: 120 }, (_, index) => generateApp(firstSeed + index));
  const kinds = new Set();
  for (const [index, { files, applied, withheld }] of optimizeAll(apps).entries()) {
    const { version, files: original } = apps[index];
    assert.deepEqual(withheld, [], original['App.vue']);
    if (applied.length === 0) continue;
    applied.forEach((id) => kinds.add(id));
    assert.deepEqual((await use(files, version)).pages, (await use(original, version)).pages, files['App.vue']);
  }
  assert.deepEqual([...kinds].sort(), [
    'constant-binding',
    'declare-emits',
    'filter-list',
    'lift-condition',
    'stable-prop',
    'v-memo',
    'v-once',
  ]);
});
