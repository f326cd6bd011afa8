// What vtc makes up for a template, judged by what both of Vue's runtimes then render.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { planOf } from '../../web/runtime/plan.js';
import { compiledOfficially, framesOf } from '../support/staged.js';

const scenario = { items: 2, conditions: true };
const planFor = (content, changes) => planOf(compiledOfficially(`<div>${content}</div>`), { ...scenario, ...changes });
const textOf = (markup) =>
  markup
    .replaceAll(/<[^>]*>/g, ' ')
    .trim()
    .replaceAll(/\s+/g, ' ');

async function assertShows(plan, mounted, updated = mounted) {
  for (const name of Object.keys(plan.programs)) {
    assert.deepEqual((await framesOf(plan, name)).map(textOf), [mounted, updated, mounted], name);
  }
}

for (const [content, mounted, updated] of [
  ['{{ user.address.city }}', 'city', 'city!'],
  ['<p v-for="row in rows" :key="row.id">{{ row.name }}</p>', 'name-1 name-2', 'name-1! name-2!'],
  ['<p v-for="tag in tags" :key="tag">{{ tag }}</p>', 'tags-1 tags-2'],
  ['<p v-for="{ a: [b] } in rows">{{ b }}</p>', 'a-1-1 a-2-1', 'a-1-1! a-2-1!'],
  ['<p v-for="n in count" :title="count - 1">{{ n }}</p>', '1 2'],
  ['<p v-for="row in rows.filter((each) => !each.done).slice(1)">{{ row.name }}</p>', 'name-2', 'name-2!'],
  ['<p v-for="[name, row] in Object.entries(rows)">{{ name }}{{ row.a }}</p>', '0a-1 1a-2', '0a-1! 1a-2!'],
  ['<p v-for="column in columns">{{ row[column.field].text }}</p>', 'text-1 text-2', 'text-1! text-2!'],
  ['<p v-for="a in [first, second]">{{ a.b.c }}</p>', 'c c', 'c! c!'],
  ['{{ price.toFixed(1) }} {{ name.toUpperCase() }}', '1.0 NAME', '2.0 NAME!'],
  ['{{ page.link }} {{ page.length }}', 'link length', 'link! length!'],
  ['{{ format(day).long }} {{ $t("a") }} {{ $route.query.q }} {{ _hidden }}', 'long t q hidden', 'long! t! q! hidden!'],
  ['{{ total | money }}', '1', '2'],
  ['{{ größe }} {{ 名前 }}', 'größe 名前', 'größe! 名前!'],
  ['<img :src="require(`./${name}.png`)">a', 'a'],
  ['<meter :value="share"/><p :style="[a, b]" v-bind="rest" v-on="listeners" v-tip="tip">a</p>', 'a'],
  ['<my-list><template #row="{ item }">{{ item.name }}</template><b>a</b></my-list>', 'a name', 'a name!'],
  ['<component :is="a ? \'ListBox\' : other" v-slot="{ open }">{{ open }}</component>', 'open', 'open!'],
  ['<teleport to="#gone"><p><b>{{ a }}</b></p></teleport>', 'a', 'a!'],
  ['<slot v-if="$slots.head" name="head">{{ a }}</slot>', 'a', 'a!'],
]) {
  test(`both versions show the same data, and an update changes it: ${content}`, () =>
    assertShows(planFor(content), mounted, updated));
}

for (const condition of [
  'a',
  '!a',
  'a && !b',
  '!(a || b.c)',
  'kind === "big"',
  '"big" !== kind',
  'a == null',
  'count > 4 && other <= 0',
  'a >= b',
  'typeof a === "number"',
  'isOpen(a)',
]) {
  test(`a condition comes out as asked: ${condition}`, async () => {
    const content = `<p v-if="${condition.replaceAll('"', "'")}">yes</p><p v-else>no</p>`;
    await assertShows(planFor(content), 'yes');
    await assertShows(planFor(content, { conditions: false }), 'no');
  });
}

test('where conditions disagree, the first wins', () =>
  assertShows(planFor('<p v-if="a">1</p><p v-if="!a">2</p><p v-if="b === 1">3</p><p v-if="b === 2">4</p>'), '1 3'));

test('lists may be empty, and data past the limit is refused', async () => {
  await assertShows(planFor('<p v-for="a in b">{{ a }}</p>{{ c[0].d }}', { items: 0 }), 'd-1', 'd-1!');
  const nested = '<p v-for="a in rows"><b v-for="b in a.cells">{{ b }}</b></p>';
  assert.throws(() => planFor(nested, { items: 1000 }), /over 200,000 values/);
});

test('every variant renders once in an update, whether or not it changes a value', async (context) => {
  const plan = planFor('<p :title="Math.random()">{{ a }}</p>');
  const { mock } = context.mock.method(Math, 'random');
  for (const name of Object.keys(plan.programs)) {
    for (const changing of [plan.changing, []]) {
      mock.resetCalls();
      const frames = await framesOf({ ...plan, changing }, name);
      assert.equal(mock.callCount(), frames.length, name);
    }
  }
});

test('making the data runs nothing', () => {
  planFor('{{ [].constructor.constructor("globalThis.wasRun = 1")() }}');
  assert.equal(globalThis.wasRun, undefined);
});
