// Random mixes of the old slot attributes, conditions and loops are fixed, and then mounted with every setting of
// their conditions. What Vue 2 makes of the original is the expected value.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Random } from '../../tools/generator/random.js';
import { fixProject } from '../support/audit.js';
import { observe } from '../support/observe.js';

const TEMPLATE_COUNT = 80;

const FRAME = `<template><p><q v-for="name in ['head', 'foot', 'default']"><slot :name="name" :n="1">none</slot></q></p></template>`;

const SCRIPT = `<script>
import Frame from './Frame.vue'
export default { components: { Frame }, data: () => ({ a: false, b: false }) }
</script>`;

const probe = `
  const seen = []
  for (const [a, b] of [[false, false], [true, false], [false, true], [true, true]]) {
    Object.assign(vm, { a, b })
    await vm.$nextTick()
    seen.push(root.innerHTML.replace(/<!--.*?-->|\\s/g, ''))
  }
  return seen`;

function slotContent(random) {
  let label = 0;
  const leaf = (directive) => {
    const tag = random.pick(['b', 'b', 'template']);
    const slots = ['slot="head"', 'slot="head"', 'slot="foot"', `:slot="'foot'"`, 'slot="default"'];
    const slot = random.pick(tag === 'b' ? [...slots, '', ''] : slots);
    return `<${tag} ${directive} ${slot}>${label++}</${tag}>`;
  };
  const group = (directive) => `<template ${directive}>${siblings(() => leaf)}</template>`;
  const CHAINS = [
    [''],
    [''],
    ['v-if="a"'],
    ['v-if="a || b"', 'v-else'],
    ['v-if="b"', 'v-else-if="a"'],
    ['v-for="n in 2"'],
  ];
  const siblings = (pickMaker) =>
    Array.from({ length: random.pick([1, 2, 3]) }, () => random.pick(CHAINS))
      .flat()
      .map((directive) => pickMaker(directive)(directive))
      .join(random.pick(['', '\n  ']));
  return siblings((directive) => (directive ? random.pick([leaf, leaf, leaf, group]) : leaf));
}

const SCOPED = [
  '<b slot="head" slot-scope="{ n }">{{ n }}</b><i slot="foot">x</i>',
  '<b slot="head" slot-scope="s" v-if="s.n && a">{{ s.n }}</b>',
  '<template slot="head" slot-scope="s" v-if="s.n && a">{{ s.n }}</template>',
  `<template v-for="name in ['head', 'foot']" :slot="name" slot-scope="s">{{ name }}{{ s.n }}</template>`,
  `<b v-for="part in ['ad', 'at']" :key="part" :slot="'he' + part" slot-scope="s">{{ part }}</b>`,
  `<template v-for="name in ['head', 'foot']"><b :slot="name" :key="name" v-if="a">{{ name }}</b></template>`,
  `<b v-for="n in 3" v-if="n > 1" slot="head" :key="n">{{ n }}</b>`,
  `<template slot="head" v-for="n in 2"><b :key="n">{{ n }}</b></template>`,
  `<template scope='{ m = "x" }'>{{ m }}</template><template #head>y</template>`,
  '<template #default>x</template><b slot="head">y</b>',
];

test('converted slots render on Vue 3 what the old ones rendered on Vue 2', async (t) => {
  const random = new Random(1);
  const contents = [...SCOPED, ...Array.from({ length: TEMPLATE_COUNT }, () => slotContent(random))];
  const sources = contents.map((content) => `<template><Frame>\n  ${content}\n</Frame></template>\n${SCRIPT}`);
  const fixed = fixProject({
    'Frame.vue': FRAME,
    ...Object.fromEntries(sources.map((text, index) => [`${index}.vue`, text])),
  });

  const mount = (source, version) => observe({ 'App.vue': source, 'Frame.vue': FRAME }, version, { probe });
  const left = [];
  for (const [index, source] of sources.entries()) {
    const result = fixed[`${index}.vue`];
    if (/\s:?slot[=-]/.test(result)) left.push(contents[index]);
    else assert.equal(await mount(result, 3), await mount(source, 2), `${source}\nbecame\n${result}`);
  }
  t.diagnostic(`${contents.length - left.length} of ${contents.length} converted`);
  assert.deepEqual(
    left.filter((content) => SCOPED.includes(content)),
    [],
  );
  assert.ok(left.length <= contents.length / 10, left.join('\n\n'));
});
