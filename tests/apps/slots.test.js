// Turning `slot` and `slot-scope` into v-slot, wherever the obvious rewrite would change what is rendered.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readCases, testCases } from '../support/app-cases.js';
import { auditProject, fixProject } from '../support/audit.js';

testCases(readCases('slots'));

test('a render function is taken to test a slot only if it does more than render it', () => {
  const rulesFor = (children) =>
    auditProject({
      'App.vue': `<template><Card><b v-if="on" /></Card></template>
        <script>import Card from './Card.vue'; export default { components: { Card } }</script>`,
      'Card.vue': `<script>export default { render(h) { return h('p', [${children}]) } }</script>`,
    }).map(({ rule }) => rule);
  assert.ok(!rulesFor('this.$slots.default').includes('conditional-slot-content'));
  assert.ok(rulesFor(`this.$slots.default || 'none'`).includes('conditional-slot-content'));
});

const OLD_LAYOUT = `<template>
\t<Card>
\t\t<div v-if="open" slot="head">
\t\t\t<textarea>one
two</textarea>
\t\t</div>
\t\t<p slot="foot">
\t\t\tПока
\t\t</p>
\t\t<p slot="foot">二</p>
\t</Card>
</template>
<script>
import Card from './Card.vue'
export default { components: { Card } }
</script>
`;

const NEW_CONTENT = `
\t\t<template v-if="open" #head>
\t\t\t<div>
\t\t\t\t<textarea>one
two</textarea>
\t\t\t</div>
\t\t</template>
\t\t<template #foot>
\t\t\t<p>
\t\t\t\tПока
\t\t\t</p>
\t\t\t<p>二</p>
\t\t</template>
\t`;

for (const [saved, save] of Object.entries({
  LF: (text) => text,
  'a BOM and CRLF': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
})) {
  test(`wrapped and gathered content is indented as its file is, with ${saved}`, () => {
    const card = '<template><div><slot name="head" /><slot name="foot" /></div></template>';
    const fixed = fixProject({ 'App.vue': save(OLD_LAYOUT), 'Card.vue': card }, '--rule', 'slot-attribute');
    assert.equal(fixed['App.vue'], save(OLD_LAYOUT.replace(/(?<=<Card>).*(?=<\/Card>)/s, NEW_CONTENT)));
  });
}
