// What the commands say of templates in Pug, in strings and in other files.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import vue2Compiler from 'vue-template-compiler';
import { project } from '../support/run-vtc.js';

const inPug = (pug) => `<template lang="pug">\n${pug}\n</template>\n`;
const recordOf = (command, files, name = 'A.vue') => project(files).records([...command, name])[0];
const textAt = (text, { start, end }) => text.slice(start.offset, end.offset);

test('a Pug error fails its file at its line and column, and the other files go on', () => {
  const faults = {
    'div\n  p(a="1"': [3, 4, /never closed/],
    'div\n    p\n  b': [4, 3, /lines up/],
    'div\n  p\n\tb': [4, 2, /tabs and spaces/],
    'p(a="1" a="2")': [2, 9, /only once/],
    'img text': [2, 1, /no end tag/],
    'p é #[b x': [2, 5, /never closed/],
    [`${'b: '.repeat(257)}i`]: [2, 769, /depth limit/],
  };
  for (const [pug, [line, column, reason]] of Object.entries(faults)) {
    const { run } = project({ 'A.vue': inPug(pug), 'B.vue': inPug('p(v-else)') });
    for (const command of ['compile', 'explain', 'audit']) {
      const { status, stdout, stderr } = run([command, '.']);
      assert.equal(status, 1);
      assert.match(stdout + stderr, new RegExp(`A\\.vue:${line}:${column}`), `${command}: ${pug}`);
      assert.match(stdout + stderr, reason);
      assert.match(stdout + stderr, /B\.vue/);
    }
  }
});

test('Pug code is named with its line and never run, and the rest is audited', () => {
  const files = { 'A.vue': inPug('div\n  - process.exit(7)\n  each n in [1]\n    p= n\n  a(href=url) {{ a | b }}') };
  const audited = recordOf(['audit'], files);
  assert.equal(audited.status, 'skipped');
  assert.match(audited.reason, /unchecked.*JavaScript \(line 3\), `each` \(line 4\), the value of `href` \(line 6\)/);
  assert.deepEqual(
    audited.findings.map(({ rule }) => rule),
    ['filter'],
  );
  assert.match(recordOf(['compile'], files).reason, /line 3 has a line of JavaScript/);
});

test('diff, explain and optimize point into the Pug', () => {
  const text = inPug(`  ul\n    li.row(v-for='n in rows' v-if='n.on' :key='n.id') {{ n | loud }}`);
  const files = { 'A.vue': text };
  const { nodes } = recordOf(['explain'], files);
  assert.deepEqual(
    nodes.map((node) => textAt(text, node).slice(0, 6)),
    ['ul\n   ', 'li.row', '{{ n |'],
  );
  const lines = recordOf(['diff'], files).differences.map(({ start }) => start.line);
  assert.deepEqual(
    [...new Set(lines)].filter((line) => line > 2),
    [3],
  );

  const unkeyed = inPug(
    `  div\n    section(v-show='open')\n${'      p {{ a }}\n'.repeat(3)}      p(:style='{ top: 0 }') b`,
  );
  const { rewrites } = recordOf(['optimize', '--all'], { 'A.vue': unkeyed });
  assert.ok(rewrites.length > 0);
  for (const rewrite of rewrites) {
    assert.equal(rewrite.before, textAt(unkeyed, rewrite));
    assert.doesNotMatch(rewrite.after, /</);
  }
});

test('compile follows src, by a relative path or an alias', () => {
  const { records } = project({
    'package.json': '{}',
    'src/a/A.vue': '<template src="../parts/a.html"></template>',
    'src/a/B.vue': '<template lang="pug" src="@/parts/b.pug"></template>',
    'src/parts/a.html': '<p>{{ a }}</p>',
    'src/parts/b.pug': 'p\n  b(v-else) x',
  });
  const [html, pug] = records(['compile', '--target', 'v2', 'src/a']);
  assert.deepEqual([html.file, html.templateFile], ['src/a/A.vue', 'src/parts/a.html']);
  assert.equal(html.render, vue2Compiler.compile('<p>{{ a }}</p>').render);
  assert.deepEqual([pug.templateFile, pug.errors[0].start.line], ['src/parts/b.pug', 2]);
});

test('a finding in a string points at the bytes as they are written, once', () => {
  const text = String.raw`Vue.component('a', { template: '<p title=\'\u00e9\'>' + "{{ a | loud }}</p>" })`;
  const findings = recordOf(['audit'], { 'a.js': text }, 'a.js').findings.filter(({ rule }) => rule === 'filter');
  assert.equal(findings.length, 1);
  assert.match(textAt(text, findings[0]), /^(a )?(\| )?loud$/);
});

test("a component's template that cannot be read is named, and another library's is not", () => {
  const reasonOf = (options) => recordOf(['audit'], { 'a.js': `import Vue from 'vue'\n${options}` }, 'a.js')?.reason;
  assert.match(reasonOf('Vue.component("a", { template: `<p>${b}</p>` })'), /\$\{\.\.\.\}/);
  assert.match(reasonOf('Vue.component("a", { template: "#row" })'), /`#row` was found in no page/);
  assert.match(reasonOf('Vue.component("a", { template: make() })'), /only known at run time/);
  assert.match(reasonOf('Vue.component("a", { template: require("./a.html") })'), /not found: \.\/a\.html/);
  assert.equal(reasonOf('send({ to, template: make() })'), undefined);
});

test('a string keeps the whitespace that the build condenses in a block', () => {
  const markup = '<p><b>a</b>\n<i>b</i></p>';
  const { records } = project({
    'package.json': JSON.stringify({
      dependencies: { vue: '^2.7.16' },
      devDependencies: { '@vue/cli-service': '^5.0.0' },
    }),
    'src/A.vue': `<template>${markup}</template>`,
    'src/b.js': `import Vue from 'vue'\nVue.component('b', { template: \`${markup}\` })`,
  });
  const told = records(['audit', 'src']).filter(({ findings }) =>
    findings.some(({ rule }) => rule.startsWith('whitespace')),
  );
  assert.deepEqual(
    told.map(({ file }) => file),
    ['src/b.js'],
  );
});
