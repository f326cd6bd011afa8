// Each rewrite of a bare template, carried out on the real runtimes: the page must stay the same, and the counts be those predicted.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { measure, measureGenerated, versions } from '../../tools/runtime/measure.js';
import { mount } from '../../tools/runtime/mount.js';
import { recordOf, recordsOf } from '../support/records.js';

const rewritten = (source, { start, end, after }) => source.slice(0, start.offset) + after + source.slice(end.offset);
const scriptOptions = ({ script = '' }) => new Function(`return { ${script} }`)();
const optimizeAll = ['optimize', '--all'];
const inRoot = (content) => `<div :id="x">${content}</div>`;
const child = { props: ['value'], template: '<p>{{ typeof value }}</p>' };

function componentOf(template, rewrite = {}) {
  const options = scriptOptions(rewrite);
  const users = [
    { id: 1, name: 'Ann', team: null },
    { id: 2, name: 'Bo', team: { name: 'Ops' } },
    { id: 3, name: 'Cy' },
  ];
  return {
    template,
    data: () => ({ x: 1, y: 'y', off: false, list: [1, 2, 3], users }),
    methods: { f() {} },
    computed: options.computed,
    components: { Child: { ...child, emits: options.emits } },
  };
}

/** What shows: without placeholder comments and hidden elements. */
function visibleHtml(container) {
  const copy = container.cloneNode(true);
  copy.querySelectorAll('[style*="display: none"]').forEach((hidden) => hidden.remove());
  return copy.innerHTML.replace(/<!--.*?-->/g, '');
}

async function observe(version, component) {
  const { container, rerender } = mount(version, component);
  const cost = await rerender({ x: 2 });
  return { cost, html: visibleHtml(container) };
}

// `asMeant` undoes the one change to the page that a rewrite sets out to make.
const cases = [
  { id: 'constant-binding', gains: ['v2'], content: '<p :title="1"><b>a</b><i>b</i></p>' },
  { id: 'constant-binding', gains: ['v2'], content: `<p><b :class="'a'">a</b><i :lang="\`en\`">b</i></p>` },
  {
    id: 'move-binding',
    gains: ['v2'],
    content: '<section :title="x"><p>a</p><p>b</p></section><i>c</i>',
    asMeant: (html) => html.replace('<i title="2">', '<i>').replace('<section>', '<section title="2">'),
  },
  {
    id: 'wrap-static',
    gains: ['v2'],
    content: '<p>a</p><p>b</p><p>c</p>',
    asMeant: (html) => html.replace(/<div>(.*?)<\/div>/, '$1'),
  },
  { id: 'v-once', gains: ['v2', 'v3'], content: '<p><b>{{ y }}</b></p>' },
  { id: 'v-once', gains: ['v2', 'v3'], content: '<p v-for="i in list" :key="i"><b>{{ i }}</b></p>' },
  { id: 'v-memo', gains: ['v3'], content: '<p v-for="i in list" :key="i"><b>{{ i }}</b></p>' },
  {
    id: 'v-memo',
    gains: ['v3'],
    content: '<p v-for="u in users" :key="u.id" @click="f(u)">{{ u.name.trim() }} {{ u.team && u.team.name }}</p>',
  },
  { id: 'add-key', gains: [], content: '<p v-for="i in list">{{ i }}</p>' },
  { id: 'lift-condition', gains: ['v2'], content: '<p v-for="i in list" v-if="off">{{ i }}</p>' },
  {
    id: 'filter-list',
    gains: ['v2', 'v3'],
    content: '<template v-for="i in list"><p v-if="i === list.length">{{ i }}</p></template>',
  },
  // Vue 3 cannot run this one before the rewrite: its v-if does not see the loop's variable.
  {
    id: 'filter-list',
    gains: ['v2'],
    only: 'v2',
    content: '<p v-for="u in users" v-if="u.id &gt; 2">{{ u.name }}</p>',
  },
  { id: 'show-to-if', gains: ['v2', 'v3'], content: '<p v-show="off"><b>{{ x }}</b></p>' },
  { id: 'stable-prop', gains: ['v2', 'v3'], content: '<Child :value="{ y }"/>' },
  { id: 'stable-prop', gains: ['v2', 'v3'], content: '<Child :value="() => y"/>' },
  { id: 'stable-prop', gains: ['v2'], content: '<Child :value="{ k: 1 }"/>' },
  { id: 'declare-emits', gains: ['v3'], content: '<Child v-for="i in list" :key="i" @go="f(i)"/>' },
];

for (const { id, gains, only, content, asMeant = (html) => html } of cases) {
  test(`${id} keeps the page and saves what it says on ${content}`, async () => {
    const source = inRoot(content);
    const rewrite = recordOf(optimizeAll, source).rewrites.find((each) => each.id === id);
    assert.ok(rewrite?.condition, 'it is not offered');
    assert.equal(rewrite.before, source.slice(rewrite.start.offset, rewrite.end.offset));
    for (const version of only ? [only] : versions) {
      const before = await observe(version, componentOf(source));
      const after = await observe(version, componentOf(rewritten(source, rewrite), rewrite));
      assert.equal(asMeant(after.html), before.html, version);
      assert.deepEqual([rewrite.costBefore[version], rewrite.costAfter[version]], [before.cost, after.cost], version);
      const saved = before.cost.created + before.cost.patched - after.cost.created - after.cost.patched;
      assert.equal(rewrite.saving[version], saved, version);
      assert.equal(saved > 0, gains.includes(version), version);
    }
    if (rewrite.child) return;
    const explain = ['explain', ...rewrite.assume.flatMap((premise) => ['--assume', premise])];
    const explained = recordsOf(explain, [source, rewritten(source, rewrite)]);
    assert.deepEqual(
      explained.map(({ cost }) => cost),
      [rewrite.costBefore, rewrite.costAfter],
    );
    assert.deepEqual(explained[0].nodes[0].v2.cost, rewrite.costBefore.v2);
  });
}

test('with the offered key, a row added at the front rewrites no old row', async () => {
  const source = inRoot('<p v-for="u in users">{{ u.name }}</p>');
  const keyed = rewritten(
    source,
    recordOf(optimizeAll, source).rewrites.find(({ id }) => id === 'add-key'),
  );
  for (const version of versions) {
    const rowsRewritten = async (template) => {
      const component = componentOf(template);
      const { container, rerender } = mount(version, component);
      const rows = [...container.querySelectorAll('p')].map((row) => ({ row, text: row.textContent }));
      await rerender({ users: [{ id: 0, name: 'Di' }, ...component.data().users] });
      return rows.filter(({ row, text }) => row.textContent !== text).length;
    };
    assert.deepEqual([await rowsRewritten(source), await rowsRewritten(keyed)], [3, 0], version);
  }
});

test('the offered v-memo still shows a change to anything that a row reads', async () => {
  const source = inRoot('<p v-for="i in list" :key="i" :title="y">{{ i + x }}</p>');
  const memoized = rewritten(
    source,
    recordOf(optimizeAll, source).rewrites.find(({ id }) => id === 'v-memo'),
  );
  const [plain, memo] = [source, memoized].map((template) => mount('v3', componentOf(template)));
  for (const changes of [{ x: 5 }, { y: 'z' }, { list: [3, 4] }]) {
    await Promise.all([plain.rerender(changes), memo.rerender(changes)]);
    assert.equal(memo.container.innerHTML, plain.container.innerHTML);
  }
});

const withheld = [
  ['constant-binding', '<p :hidden="false"><b>a</b><i>b</i></p>'],
  ['constant-binding', '<p :title="null"><b>a</b><i>b</i></p>'],
  ['constant-binding', '<Child :value="1"><b>a</b><i>b</i></Child>'],
  ['constant-binding', '<p v-for="i in list" :key="i"><b :title="1"><i>a</i></b></p>'],
  ['wrap-static', '<ul :id="x"><li>a</li><li>b</li></ul>'],
  ['v-once', '<p v-for="i in $store.list" @click="f"><b>{{ i }} {{ y }}</b></p>'],
  ['v-once', '<template v-if="off"><p @click="f"/></template><template v-else><p>{{ y }}</p></template>'],
  ['v-once', '<p>{{ y }}</p><input v-model="y">'],
  ['v-memo', '<p v-for="i in list" :key="i"><b v-for="j in list" :key="j">{{ j }}</b></p>'],
  ['v-memo', '<p v-for="i in list" :key="i">{{ f(i) }}</p>'],
  ['lift-condition', '<p v-for="i in list" v-if="off">a</p><p v-else>b</p>'],
  ['filter-list', '<p v-for="(i, n) in list" v-if="i > 1">{{ n }}</p>'],
  ['stable-prop', '<Child v-for="i in list" :key="i" :value="{ i }"/>'],
  ['declare-emits', '<Child v-for="i in list" :key="i" @go="f"/>'],
];

test('a rewrite is withheld where it would break the page or save nothing', () => {
  for (const [id, content] of withheld) {
    assert.ok(!recordOf(optimizeAll, inRoot(content)).rewrites.some((each) => each.id === id), `${id} on ${content}`);
  }
});

test('on 150 generated templates, every rewrite that assumes nothing has the counts it predicts', async () => {
  const scenario = { items: 3, conditions: true };
  const sources = [...(await measureGenerated(150, 0, scenario)).keys()];
  const records = recordsOf(optimizeAll, sources);
  const checked = new Set();
  for (const [index, source] of sources.entries()) {
    for (const rewrite of records[index].rewrites.filter(({ assumption }) => !assumption)) {
      const template = rewritten(source, rewrite);
      checked.add(rewrite.id);
      assert.deepEqual(rewrite.costAfter, await measure(template, scenario), template);
    }
  }
  assert.deepEqual([...checked].sort(), ['constant-binding', 'move-binding', 'v-once', 'wrap-static']);
});
