// However a file's tags are damaged, no fix removes one of its blocks.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Random } from '../../tools/generator/random.js';
import { fixProject } from '../support/audit.js';

const markup = [
  '<div>', '</div>', '<p>', '</p>', '<template>', '<template v-if="a">', '<template slot="b">', '</template>',
  '<kid :c.sync="d">', '</kid>', '<br>', '{{ e | f }}', '<!--', '-->', '<textarea>', '</textarea>', '<style>g {}</style>',
]; // prettier-ignore
const blocks = [
  '<script>\nexport default { name: "KeptScript" }\n</script>',
  '<style scoped>\n.kept-style {}\n</style>',
  '<i18n>\n{ "kept": "block" }\n</i18n>',
];
const marks = [/KeptScript/, /kept-style/, /"kept": "block"/];

test('no fix removes a block, in 600 damaged files', () => {
  const random = new Random(1);
  const files = {};
  for (let index = 0; index < 600; ++index) {
    const content = Array.from({ length: random.between(0, 5) }, () => random.pick(markup)).join('');
    const template = `<template><div>${content}</div>${random.pick(['</template>', '</template>', '', '</template', '</Template>'])}`;
    const parts = blocks.map((block) => (random.chance(0.08) ? block.replace(/<\/\w+>$/, '') : block));
    parts.splice(random.between(0, 2), 0, template);
    files[`F${index}.vue`] = parts.join('\n');
  }
  const fixed = fixProject(files, '--unsafe');
  const changed = Object.keys(files).filter((name) => fixed[name] !== files[name]);
  assert.ok(changed.length > 50, 'many of the files are fixed');
  for (const name of changed) {
    for (const mark of marks) assert.match(fixed[name], mark, files[name]);
  }
});
