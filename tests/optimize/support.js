// Small applications for `vtc optimize`, and what they show on the real runtimes while they are used.
import { join } from 'node:path';
import { Vue2, Vue3, counters, window } from '../../tools/runtime/instrumented.js';
import { moduleLoader } from '../support/load-component.js';
import { readProject } from '../support/project-files.js';
import { project } from '../support/run-vtc.js';

const versionRanges = { 2: '^2.7.16', 3: '^3.5.0' };

export const manifest = (version) => JSON.stringify({ dependencies: { vue: versionRanges[version] } });

export const component = (template, script, scriptAttributes = '') =>
  `<template>\n  ${template}\n</template>\n\n<script${scriptAttributes}>\n${script}\n</script>\n`;

/** An App.vue that also renders again for a reason of its own, at each click on its last button. */
export const page = (content, script, scriptAttributes) =>
  component(
    `<main>\n    ${content}\n    <button @click="ticks++">{{ ticks }}</button>\n  </main>`,
    script,
    scriptAttributes,
  );

/** The text after the edits that one rewrite makes in a file. */
export function edited(text, { edits }, file) {
  return edits
    .filter((edit) => file === undefined || edit.file.endsWith(file))
    .reduceRight(
      (result, { start, end, text }) => result.slice(0, start.offset) + text + result.slice(end.offset),
      text,
    );
}

/**
 * Runs vtc once on many applications, each `{version, files}`. Gives for each the rewrites that are listed with --all,
 * and the files as `--write` leaves them.
 */
export function optimizeAll(apps, writeFlags = ['--all']) {
  const entries = apps.flatMap(({ version, files }, index) =>
    Object.entries({ 'package.json': manifest(version), ...files }).map(([name, text]) => [`${index}/${name}`, text]),
  );
  const { folder, records } = project(Object.fromEntries(entries));
  const listed = records(['optimize', '--all', '.']);
  const written = records(['optimize', '--write', ...writeFlags, '.']);
  const of = (all, index) => all.filter(({ file }) => file.replace(/^\.\//, '').startsWith(`${index}/`));
  return apps.map((_, index) => ({
    rewrites: of(listed, index).flatMap(({ rewrites = [] }) =>
      rewrites.filter(({ omitted }) => omitted !== 'other-version'),
    ),
    applied: of(written, index).flatMap(({ fixed = [] }) => fixed.map(({ rule }) => rule)),
    withheld: of(written, index).flatMap(({ withheld = [] }) => withheld),
    files: readProject(join(folder, `${index}`)),
  }));
}

/** Without placeholder comments, and with attributes in one order. */
function shown(node) {
  if (node.nodeType === node.COMMENT_NODE) return '';
  if (node.nodeType === node.TEXT_NODE) return node.data;
  const attributes = [...node.attributes].map(({ name, value }) => ` ${name}="${value}"`).sort();
  const value = node.localName === 'input' ? `[${node.value}]` : '';
  return `<${node.localName}${attributes.join('')}>${value}${[...node.childNodes].map(shown).join('')}</>`;
}

function mountApp(files, version, onError) {
  const Vue = version === 2 ? Vue2.extend() : Vue3;
  const load = moduleLoader(files, version, { eval: globalThis.eval, Vue });
  const container = window.document.createElement('div');
  const app = version === 2 ? Vue : Vue3.createApp(load('App.vue').default);
  (version === 2 ? Vue2 : app).config.errorHandler = onError;
  if ('plugin.js' in files) load('plugin.js').default(app);
  if (version === 2) new Vue(load('App.vue').default).$mount(container.appendChild(container.cloneNode()));
  else app.mount(container);
  return container;
}

/**
 * Mounts App.vue, then three times over types into each field and clicks each button. Gives the page after each step,
 * and the vnodes that the last click created and patched. `plugin.js` is given Vue 2's constructor or Vue 3's app.
 */
export async function use(files, version) {
  const errors = [];
  const container = mountApp(files, version, (error) => errors.push(error));
  const pages = [shown(container)];
  for (let round = 0; round < 3; round++) {
    for (let index = 0, control; (control = container.querySelectorAll('button, input')[index]); index++) {
      Object.assign(counters, { created: 0, patched: 0 });
      if (control.localName === 'input') control.value += round;
      control.dispatchEvent(new window.Event(control.localName === 'input' ? 'input' : 'click'));
      await (version === 2 ? Vue2 : Vue3).nextTick();
      pages.push(shown(container));
    }
  }
  if (errors.length > 0) throw errors[0];
  return { pages, cost: { ...counters } };
}
