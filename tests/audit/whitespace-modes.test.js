// The three things that a Vue 2 build can do with whitespace. The runtimes decide what the audit must say in each.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { auditProject, fixProject } from '../support/audit.js';
import { vue } from '../support/component-files.js';
import { observe } from '../support/observe.js';

const modes = {
  preserve: { whitespace: 'preserve' },
  condense: { whitespace: 'condense' },
  drop: { preserveWhitespace: false },
};

const gaps = ['', ' ', '  ', '\n', ' \n  ', '\r\n', '\t', ' <!-- c --> ', '\n<!-- c -->\n', '\u3000', '\u3000\n'];
const shown = `return root.textContent.replace(/[ \\t\\r\\n]+/g, ' ').trim()`;
const exact = `return $('textarea')?.value ?? root.textContent`;
const samples = [
  ...gaps.flatMap((gap) => [
    [`<p><b>a</b>${gap}<i>b</i></p>`, shown],
    [`<p><b>a</b>${gap}<i> {{ 1 }}</i></p>`, shown],
    [`<p><b>{{ 1 }} </b>${gap}<i>b</i></p>`, shown],
    [`<p><b>a </b>${gap}<i>b</i></p>`, shown],
  ]),
  ...['a b', 'a  b', 'a\nb', '\na b', 'a\n  {{ 1 }} b'].flatMap((text) => [
    [`<p style="white-space: pre-wrap">${text}</p>`, exact],
    [`<div><textarea>${text.replace('{{ 1 }}', 'c')}</textarea></div>`, exact],
    [`\n  <div><textarea>${text.replace('{{ 1 }}', 'c').replace('\n', '\n  ')}</textarea></div>\n`, exact],
    [`<pre>${text}</pre>`, exact],
  ]),
];
const components = Object.fromEntries(samples.map(([template], index) => [`C${index}.vue`, vue(template)]));
const isAboutWhitespace = ({ rule }) => /space|^pre-/.test(rule);

for (const [mode, vue2Options] of Object.entries(modes)) {
  test(`in the mode ${mode}, what differs on Vue 3 is found and mended, and nothing else is found`, async () => {
    const files = { ...components, 'vtc.yaml': `v2: ${JSON.stringify(vue2Options)}` };
    const found = new Set(
      auditProject(files)
        .filter(isAboutWhitespace)
        .map(({ file }) => file),
    );
    const fixed = fixProject(files, '--unsafe');
    const wrong = [];
    for (const [index, [template, probe]] of samples.entries()) {
      const name = `C${index}.vue`;
      const on = (version, project) => observe({ 'App.vue': project[name] }, version, { probe, vue2Options });
      const [before, after, mended] = [await on(2, files), await on(3, files), await on(3, fixed)];
      if (found.has(name) !== (before !== after) || mended !== before)
        wrong.push({ template, found: found.has(name), before, after, mended });
    }
    assert.deepEqual(wrong, []);
  });
}

test('the contents of two slots are not neighbours', () => {
  const template = '<my-x><template #a> {{ 1 }} </template>\n<template #b> {{ 2 }} </template></my-x>';
  const findings = auditProject({ 'A.vue': vue(template), 'vtc.yaml': 'v2: { whitespace: condense }' });
  assert.deepEqual(findings.filter(isAboutWhitespace), []);
});

// Only `preserve` shows the first gap on Vue 2, and only `drop` hides the second.
function modeOf(files) {
  const probes = { 'src/Lines.vue': vue('<p><b>a</b>\n<b>b</b></p>'), 'src/Line.vue': vue('<p><b>a</b> <b>b</b></p>') };
  const found = auditProject({ ...files, ...probes })
    .filter(isAboutWhitespace)
    .map(({ file }) => file);
  return { 'src/Lines.vue': 'preserve', 'src/Line.vue': 'drop', '': 'condense' }[found.join()];
}

const using = (packages, files = {}) => ({
  'package.json': JSON.stringify({ dependencies: { vue: '^2.6.14' }, devDependencies: packages }),
  ...files,
});
const cli = (range, tap = '') =>
  using(
    { '@vue/cli-service': range },
    { 'vue.config.js': `exports.chainWebpack = (c) => c.module.rule('vue').use('vue-loader').tap((o) => { ${tap} })` },
  );

const builds = {
  preserve: {
    'plain webpack': using({ webpack: '4' }),
    'Nuxt 2': using({ nuxt: '2' }),
    'Vue CLI 3 with the option back on': cli('^3.0.0', 'o.compilerOptions.preserveWhitespace = true'),
    'Vue CLI 3 with the option deleted': cli('^3.0.0', 'delete o.compilerOptions.preserveWhitespace'),
    'Vue CLI 3 with the newer option': cli('^3.0.0', `o.compilerOptions.whitespace = 'preserve'`),
    'Vue CLI 4 with a constant': cli('4', `const mode = 'preserve'; o.compilerOptions.whitespace = mode`),
    'Vue CLI 4 with its options replaced': cli('4', 'o.compilerOptions = { preserveWhitespace: true }'),
    'vtc.yaml over Vue CLI 3': { ...cli('3'), 'vtc.yaml': 'v2: { preserveWhitespace: true }' },
  },
  condense: {
    'Vue CLI 5': cli('~5.0.8'),
    'Vue CLI 4, whose own option overrules the older': cli('4', 'o.compilerOptions.preserveWhitespace = true'),
    'Vue CLI 4 with its options spread': cli('4', 'o.compilerOptions = { ...o.compilerOptions, comments: true }'),
    Vite: using({ '@vitejs/plugin-vue2': '2' }),
    'Nuxt 2 with the option': { 'nuxt.config.js': `export default { compilerOptions: { whitespace: 'condense' } }` },
    'both options in vtc.yaml': { 'vtc.yaml': 'v2: { preserveWhitespace: false, whitespace: condense }' },
  },
  drop: {
    'Vue CLI 3': cli('^3.12.1'),
    'Vue CLI 3 by the lock file': { ...cli('latest'), 'yarn.lock': '"@vue/cli-service@latest":\n  version "3.5.0"\n' },
    'Quasar 1': using({ '@quasar/app': '^2.0.0' }),
    Gridsome: using({ gridsome: '^0.7.0' }),
    'a production build with the option in another module': using(
      {},
      {
        'webpack.config.js': `module.exports = { options: require('./build/loader') }`,
        'build/loader.js': `exports.compilerOptions = { preserveWhitespace: process.env.NODE_ENV !== 'production' }`,
      },
    ),
    'vtc.yaml over Vue CLI 5': { ...cli('5'), 'vtc.yaml': 'v2: { preserveWhitespace: false }' },
  },
};

for (const [mode, projects] of Object.entries(builds)) {
  for (const [build, files] of Object.entries(projects))
    test(`${build} builds in the mode ${mode}`, () => assert.equal(modeOf(files), mode));
}
