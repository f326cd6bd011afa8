// How fixes are written in Pug.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { auditProject, fixProject } from '../support/audit.js';

const manifest = JSON.stringify({ dependencies: { vue: '^2.7.16' } });
const box = `<template><div><slot name="a" :n="1" /><slot name="b" /><slot /></div></template>
<script>export default { props: ['open'] }</script>`;

const fileOf = (pug) => `<template lang="pug">\n${pug}\n</template>
<script>
import Box from './Box.vue'
export default { components: { Box } }
</script>
`;
const projectOf = (app) => ({ 'package.json': manifest, 'Box.vue': box, 'App.vue': app });

const rewrites = {
  'an attribute keeps its quotes and commas': [
    `Box.a#b(x='1', :open.sync='on', y)`,
    `Box.a#b(x='1', v-model:open='on', y)`,
  ],
  'a wrapper takes the indent of the block, and the comments stay': [
    `\tBox\n\t\t//- first\n\t\tp(slot="b").\n\t\t\tone\n\t\t\t  two\n\n\t\th1(slot="a") #[b x]`,
    `\tBox\n\t\ttemplate(#b)\n\t\t\t//- first\n\t\t\tp.\n\t\t\t\tone\n\t\t\t\t  two\n\n\t\ttemplate(#a)\n\t\t\th1 #[b x]`,
  ],
  'a list over several lines loses one line': [
    `Box\n    p(\n        title='t'\n        slot='b'\n        v-show='on'\n    ) x`,
    `Box\n    template(#b)\n        p(\n            title='t'\n            v-show='on'\n        ) x`,
  ],
  'a tag after a colon gets a line of its own': [`Box: p(slot='b') x`, `Box\n  template(#b)\n    p x`],
  'a tag inside a text is edited there': [`p a #[Box(:open.sync='on') b] c`, `p a #[Box(v-model:open='on') b] c`],
  'HTML among the Pug stays HTML': [`div\n  <Box :open.sync="on"></Box>`, `div\n  <Box v-model:open="on"></Box>`],
  'a key moves up a line': [
    `ul\n  template(v-for='n in 2')\n    li.row(:key='n') {{ n }}`,
    `ul\n  template(v-for='n in 2' :key='n')\n    li.row {{ n }}`,
  ],
  'code that is not run stays where it is': [
    `div\n  include head.pug\n  Box(:open.sync='on')`,
    `div\n  include head.pug\n  Box(v-model:open='on')`,
  ],
};

for (const [name, [before, after]] of Object.entries(rewrites)) {
  test(name, () => {
    assert.equal(fixProject(projectOf(fileOf(before)))['App.vue'], fileOf(after));
    const saved = (text) => `\ufeff${fileOf(text).replaceAll('\n', '\r\n')}`;
    assert.equal(fixProject(projectOf(saved(before)))['App.vue'], saved(after));
  });
}

test('a fix beside code that is not run is unsafe', () => {
  const [finding] = auditProject(projectOf(fileOf(`Box(:open.sync='on' title=name)`))).filter(
    ({ rule }) => rule === 'sync-modifier',
  );
  assert.match(finding.fix.assumption, /Pug code/);
});

test('a fix that would move such code is left to a person, with advice', () => {
  const files = projectOf(fileOf(`Box\n  +rows\n  p(slot='b') x`));
  const [finding] = auditProject(files).filter(({ rule }) => rule === 'slot-attribute');
  assert.ok(!finding.fix && finding.advice);
  assert.deepEqual(fixProject(files, '--unsafe'), files);
});

test('a comment suppresses the findings of a whole attribute list', () => {
  const pug = `div\n  //- vtc-disable-next-line sync-modifier\n  Box(\n    :open.sync='on'\n  )\n  Box(:open.sync='on')`;
  const findings = auditProject(projectOf(fileOf(pug))).filter(({ rule }) => rule === 'sync-modifier');
  assert.deepEqual(
    findings.map(({ start }) => start.line),
    [7],
  );
});

test('a block that is closed twice loses the second end tag', () => {
  const closedTwice = fileOf('p x').replace('</template>', '</template>\n\n</template>');
  assert.equal(fixProject(projectOf(closedTwice))['App.vue'], fileOf('p x'));
});

test('the script and the styles beside Pug are fixed as they are beside HTML', () => {
  const rest = `<script>
// The parts.
import Box from './Box.vue'
export default { components: { Box }, beforeDestroy() { this.$delete(this.list, this.at) } }
</script>
<style scoped lang="scss">
.a ::v-deep .b, .c >>> .d { top: 0 }
.a img { top: 0 }
.el-tree { &-node__content { top: 0 } }
.el-table { &__fixed-right { top: 0 } }
.fade-enter { opacity: 0 }
</style>
`;
  const restAfter = (template) => {
    const files = {
      ...projectOf(`${template}\n${rest}`),
      'package.json': JSON.stringify({ dependencies: { vue: '^2.7.16', 'element-ui': '^2.15.0' } }),
      'Page.vue': `<template><App><img /></App></template>\n<script>import App from './App.vue'; export default { components: { App } }</script>`,
    };
    const places = auditProject(files).map(({ rule, start }) => `${rule} ${start.line}`);
    return [places, fixProject(files, '--unsafe')['App.vue'].replace(/^.*<\/template>/s, '')];
  };
  const html = restAfter('<template>\n<div class="a"><transition name="fade"><slot /></transition></div>\n</template>');
  assert.match(html[1], /:deep\(\.b\).*:slotted\(img\)/s);
  assert.deepEqual(restAfter('<template lang="pug">\n.a: transition(name="fade"): slot\n</template>'), html);
});
