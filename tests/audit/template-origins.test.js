// A rule does not know where its template is written: each recorded difference gives the same in every form.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { runInNewContext } from 'node:vm';
import vue2Compiler from 'vue-template-compiler';
import { renderPug } from '../../tools/oracle/pug.js';
import { asPug, treeOf } from '../support/as-pug.js';
import { auditProject, fixProject } from '../support/audit.js';
import { caseProject, differences } from '../support/case-project.js';

const manifest = JSON.stringify({ dependencies: { vue: '^2.7.16', 'vue-router': '^3.6.5' } });
const blockOf = (file) => vue2Compiler.parseComponent(file).template;

const cases = differences.flatMap((testCase) => {
  const files = caseProject(testCase);
  const pug = asPug(testCase.template);
  const isPlain = files['App.vue'].startsWith('<template>') && !files['App.vue'].includes('<style>');
  const html = pug && renderPug(pug.replaceAll('\n  ', '\n')).html;
  if (!html || !isPlain) return [];
  return {
    id: testCase.id,
    files,
    pug,
    html,
    script: files['App.vue'].slice(files['App.vue'].indexOf('\n\n<script>')),
  };
});

/** All cases side by side, each an application of its own, with `App.vue` as `write` gives it. */
function projectOf(write) {
  const entries = cases.flatMap((one) =>
    Object.entries({ ...one.files, 'package.json': manifest, ...write(one) }).map(([name, text]) => [
      `${one.id}/${name}`,
      text,
    ]),
  );
  return Object.fromEntries(entries);
}

const findingsIn = (files) =>
  auditProject(files)
    .map(({ file, rule, severity, certainty, message, fix }) =>
      [file.split('/')[0], rule, severity, certainty, message, fix?.safe].join(' | '),
    )
    .sort();

const inHtml = projectOf(({ html, script }) => ({ 'App.vue': `<template>${html}</template>${script}` }));
const expected = { findings: findingsIn(inHtml), fixed: fixProject(inHtml, '--unsafe') };

const forms = {
  Pug: {
    write: ({ pug, script }) => ({ 'App.vue': `<template lang="pug">${pug}</template>${script}` }),
    read: (file) => renderPug(blockOf(file('App.vue')).content).html,
  },
  'a string': {
    // A child is only moved to `modelValue` where each caller is a template block. The others spell the binding out.
    fixedOtherwise: ['v-model-on-component', 'v-model-modifier-on-component'],
    write: ({ html, script }) => ({
      'App.vue': script
        .replace(
          '<script>\n',
          (tag) => `${tag}const markup = ${JSON.stringify(html).replaceAll('</script', '<\\/script')}\n`,
        )
        .replace('export default {', '$&\n  template: markup,'),
    }),
    read: (file) => runInNewContext(/^const markup = (.*)$/m.exec(file('App.vue'))[1]),
  },
  'another file': {
    write: ({ html, script }) => ({ 'App.vue': `<template src="./app.html"></template>${script}`, 'app.html': html }),
    read: (file) => file('app.html'),
  },
};

for (const [name, { write, read, fixedOtherwise = [] }] of Object.entries(forms)) {
  test(`${name} draws the findings of the same HTML, and takes the same fixes`, () => {
    assert.ok(cases.length >= 80, `${cases.length} cases`);
    const files = projectOf(write);
    assert.deepEqual(findingsIn(files), expected.findings);
    const fixed = fixProject(files, '--unsafe');
    const differs = ({ id }) => {
      const html = read((file) => fixed[`${id}/${file}`]);
      return !isDeepStrictEqual(treeOf(html), treeOf(blockOf(expected.fixed[`${id}/App.vue`]).content));
    };
    assert.deepEqual(
      cases.filter(differs).map(({ id }) => id),
      fixedOtherwise,
    );
  });
}
