// The official compilers must give the same selectors before and after the fix for `::v-deep`, `/deep/` and `>>>`.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { transformSync } from 'esbuild';
import { withDefaultFiles } from '../support/app-cases.js';
import { auditProject, fixProject } from '../support/audit.js';
import { compileScopedStyles } from '../support/styles.js';

const componentWith = (style, lang) =>
  `<template><p /></template>\n<style${lang ? ` lang="${lang}"` : ''} scoped>\n${style}\n</style>\n`;

/** Nesting is all that these styles ask of a preprocessor. Its parser takes no `/deep/` or `>>>`, so they hide. */
function unnested(content, lang) {
  if (!lang) return content;
  const hidden = content.replaceAll('/deep/', 'slashes').replaceAll('>>>', 'arrows').replaceAll('::v-deep', ':v-deep');
  const { code } = transformSync(hidden, { loader: 'css', supported: { nesting: false } });
  return code.replaceAll('slashes', '/deep/').replaceAll('arrows', '>>>').replaceAll(':v-deep', '::v-deep');
}

const fixed = (component) =>
  fixProject(withDefaultFiles({ 'src/App.vue': component }), '--rule', 'deep-combinator')['src/App.vue'];

function assertSameSelectors(before) {
  const after = fixed(before);
  assert.doesNotMatch(after, /v-deep|\/deep\/|>>>/);
  const { selectors } = compileScopedStyles(before, 2, unnested);
  assert.ok(selectors.length > 0);
  for (const version of [2, 3])
    assert.deepEqual(compileScopedStyles(after, version, unnested), { selectors, warns: false });
}

test('every combinator, between any two parts', () => {
  const rules = ['>>>', '/deep/', '::v-deep'].flatMap((mark) =>
    ['', '.a ', '.a', '.a:hover ', 'p > .a ', '.z, .a '].flatMap((before) =>
      [' .b', ' > .b', ' .b .c::after', ' *', ' [title="x, y"]', ' .b:not(.c), .d'].map(
        (after) => `${before}${mark}${after} { color: red }`,
      ),
    ),
  );
  assertSameSelectors(componentWith(rules.join('\n')));
  assertSameSelectors(componentWith(rules.slice(0, 9).join('\n')).replaceAll('\n', '\r\n'));
});

for (const lang of ['scss', 'less']) {
  test(`nested rules in ${lang}`, () => {
    const rules = ['/deep/', '::v-deep'].flatMap((mark) => [
      `.a { ${mark} .b { color: red; .c { color: red } &.d { color: red } } }`,
      `.a { & ${mark} .b { color: red } }`,
      `.a ${mark} { .b { color: red } > .c { color: red } }`,
      `.a { ${mark} { .b { color: red; .c { color: red } } } }`,
    ]);
    const before = componentWith(rules.join('\n'), lang);
    assertSameSelectors(before);
    // Less cannot parse an empty pair of brackets there.
    assert.equal(fixed(before).includes(':deep()'), lang === 'scss');
  });
}

test('a name that a nested rule continues stays outside the brackets', () => {
  assert.match(fixed(componentWith('::v-deep .b { &-title { color: red } }', 'scss')), /^:deep\(\) \.b \{ &-title/m);
});

for (const lang of ['sass', 'stylus']) {
  test(`rules that nest by indent, in ${lang}`, () => {
    const style = (outer, inner) =>
      componentWith(`.a\n  ${outer}\n    color: red\n  ${inner}\n    .c\n      color: red`, lang);
    assert.equal(fixed(style('>>> .b', '::v-deep')), style(':deep(.b)', ':deep()'));
  });
}

test('what `:deep` cannot say is left, with advice, and a global style is not touched', () => {
  const component = `${componentWith('::v-deep.wide { color: red }')}<style>.a >>> .b { color: red }</style>\n`;
  assert.equal(fixed(component), component);
  const findings = auditProject(withDefaultFiles({ 'src/App.vue': component })).filter(
    ({ rule }) => rule === 'deep-combinator',
  );
  assert.deepEqual(
    findings.map(({ message, advice }) => [message, advice.includes('`.wide`')]),
    [['`::v-deep` is deprecated', true]],
  );
});
