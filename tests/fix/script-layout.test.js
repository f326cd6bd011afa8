// A script's edits follow the habits of its file.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fixProject } from '../support/audit.js';

const render = `export default { render(h) { return h('p') } }\n`;
const rendered = `export default { render() { return h('p') } }\n`;
const directive = (call) => `${call}h('p', { directives: [{ name: 'show', value: 1 }] })\n`;

for (const [name, before, after] of [
  ['a first import', render, `import { h } from 'vue'\n\n${rendered}`],
  ['a comment about the code', `// A line.\n${render}`, `import { h } from 'vue'\n\n// A line.\n${rendered}`],
  [
    'packages before files',
    `import a from 'a'\nimport b from './b'\n${render}`,
    `import a from 'a'\nimport { h } from 'vue'\nimport b from './b'\n${rendered}`,
  ],
  ['an import to extend', `import {ref} from 'vue'\n${render}`, `import {ref, h} from 'vue'\n${rendered}`],
  [
    'an import over several lines',
    `import {\n\tref,\n} from 'vue'\n${render}`,
    `import {\n\tref,\n\th,\n} from 'vue'\n${rendered}`,
  ],
  [
    'an import to reuse',
    `import { h as make } from 'vue'\n${render}`,
    `import { h as make } from 'vue'\n${rendered.replace("h('p')", "make('p')")}`,
  ],
  [
    'a name that is taken',
    `const h = 1\n${render}`,
    `import { h as h2 } from 'vue'\n\nconst h = 1\n${rendered.replace("h('p')", "h2('p')")}`,
  ],
  [
    'CommonJS with double quotes and semicolons',
    `"use strict";\nmodule.exports = { name: "A", functional: false, render(h) { return h("p"); } };\n`,
    `"use strict";\nconst { h } = require("vue");\nmodule.exports = { name: "A", functional: false, render() { return h("p"); } };\n`,
  ],
  [
    'several names in one import',
    `export default { render(h) { ${directive('return ')} } }`,
    `import { h, vShow, withDirectives } from 'vue'\n\nexport default { render() { return withDirectives(h('p', null), [[vShow, 1]])\n } }`,
  ],
]) {
  test(name, () => {
    const files = { 'A.vue': '<script src="./a.js"></script>', 'a.js': before };
    assert.equal(fixProject(files, '--unsafe')['a.js'], after);
  });
}

const caller = `<template><Kid @click="go" /></template>\n<script>\nimport Kid from './Kid.vue'\nexport default { components: { Kid } }\n</script>\n`;
const template = `<template>\n    <a @click="$emit('click')" />\n</template>\n`;

for (const [name, before, after] of [
  ['no script', '', `\n<script>\nexport default {\n    emits: ['click']\n}\n</script>\n`],
  [
    'the usual order of options, with trailing commas',
    '<script>\nexport default {\n  props: [],\n  // State.\n  data() {},\n};\n</script>',
    `<script>\nexport default {\n  props: [],\n  emits: ['click'],\n  // State.\n  data() {},\n};\n</script>`,
  ],
  [
    'a last option with a comment, in CRLF',
    '<script>\r\nexport default {\r\n  name: "Kid" // Short.\r\n}\r\n</script>',
    `<script>\r\nexport default {\r\n  name: "Kid", // Short.\r\n  emits: ["click"]\r\n}\r\n</script>`,
  ],
]) {
  test(`a new option with ${name}`, () => {
    const head = before.includes('\r') ? template.replaceAll('\n', '\r\n') : template;
    assert.equal(fixProject({ 'A.vue': caller, 'Kid.vue': head + before })['Kid.vue'], head + after);
  });
}

test('a slot within a slot is indented by both', () => {
  const card = '<template><div><slot name="head" /></div></template>';
  const script = `<script>\nimport Card from './Card.vue'\nexport default { components: { Card } }\n</script>\n`;
  const before = `<template>
  <Card>
    <Card slot="head">
      <b slot="head">a</b>
    </Card>
  </Card>
</template>
`;
  const after = `<template>
  <Card>
    <template #head>
      <Card>
        <template #head>
          <b>a</b>
        </template>
      </Card>
    </template>
  </Card>
</template>
`;
  assert.equal(fixProject({ 'A.vue': before + script, 'Card.vue': card })['A.vue'], after + script);
});
