// Holds the rest of Element's catalogue against the real packages: icons, exports, modules, classes and root elements.
import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { test } from 'node:test';
import { runtimeFolder } from '../../tools/apps/libraries.js';
import { fixProject } from '../support/audit.js';
import { manifestWith } from '../support/libraries.js';
import { readCatalogue } from './catalogue-file.js';
import { packageFile, windowWith } from './surfaces.js';

const { file, tags, find, findIn } = readCatalogue('element-ui');
const inPackages = (version, path) => join(runtimeFolder(version), 'node_modules', path);
const matchesOf = (text, pattern) => [...new Set([...text.matchAll(pattern)].map(([, match]) => match))];
const fixed = (name, text) =>
  fixProject({ 'package.json': manifestWith('element-ui'), [name]: text }, '--unsafe')[name];

const oldStyles = packageFile(2, 'element-ui/lib/theme-chalk/index.css');

test('every icon of the font becomes a component that exists', () => {
  const classes = matchesOf(packageFile(2, 'element-ui/lib/theme-chalk/icon.css'), /\.(el-icon-[\w-]+):before/g);
  const result = fixed(
    'A.vue',
    `<template><p>${classes.map((name) => `<i class="${name}" />`).join('')}</p></template>`,
  );
  assert.equal(result.match(/<el-icon[ >]/g).length, classes.length);
  const icons = createRequire(inPackages(3, 'any'))('@element-plus/icons-vue');
  const imported = matchesOf(result, /(\w+) as \w+Icon/g);
  assert.ok(imported.length > 250);
  assert.deepEqual(
    imported.filter((name) => !icons[name]),
    [],
  );
});

test('every export has a successor that exists, or advice', () => {
  const names = Object.keys(windowWith(2, 'element-ui/lib/index.js').ELEMENT).filter(
    (name) => !/^(version|install)$/.test(name),
  );
  const exported = findIn(file.exports);
  assert.deepEqual(
    names.filter((name) => !exported(name)),
    [],
  );
  const renamed = names.filter((name) => exported(name)[0].to);
  const imported = matchesOf(fixed('a.js', `export { ${renamed.join(', ')} } from 'element-ui'`), /(\w+) as /g);
  const { ElementPlus } = windowWith(3, 'element-plus/dist/index.full.min.js');
  assert.equal(imported.length, renamed.length);
  assert.deepEqual(
    imported.filter((name) => !ElementPlus[name]),
    [],
  );
});

test('every locale and stylesheet that is rewritten exists', () => {
  const filesIn = (folder) =>
    readdirSync(inPackages(2, folder))
      .filter((name) => name.includes('.'))
      .map((name) => `${folder}/${name}`);
  const requests = [...filesIn('element-ui/lib/locale/lang'), ...filesIn('element-ui/lib/theme-chalk')];
  const result = fixed('a.js', requests.map((request) => `import '${request}'\n`).join(''));
  const exists = (path) => existsSync(inPackages(3, path.endsWith('.css') ? path : `${path}.mjs`));
  assert.deepEqual(
    matchesOf(result, /'(element-plus.*)'/g).filter((path) => !exists(path)),
    [],
  );
  assert.deepEqual(matchesOf(result, /'element-ui.*\/(.*)'/g), ['is.js', 'si.js', 'sr-Latn.js']);
});

test('every class that only the old stylesheet has is listed', () => {
  const classesOf = (styles) => matchesOf(styles, /\.(el-[\w-]+)/g);
  const kept = new Set(classesOf(packageFile(3, 'element-plus/dist/index.css')));
  const [selector, icon] = [findIn(file.selectors), findIn(file.icons.names)];
  assert.deepEqual(
    classesOf(oldStyles).filter((name) => !kept.has(name) && !selector(name) && !icon(name)),
    [],
  );
});

const PARENTS = {
  'el-dropdown-item':
    '<el-dropdown>a<template #dropdown><el-dropdown-menu>%</el-dropdown-menu></template></el-dropdown>',
  'el-dropdown-menu': '<el-dropdown>a<template #dropdown>%</template></el-dropdown>',
  'el-option el-option-group': '<el-select>%</el-select>',
  'el-menu-item el-submenu': '<el-menu>%</el-menu>',
  'el-tab-pane': '<el-tabs>%</el-tabs>',
  'el-step': '<el-steps>%</el-steps>',
  'el-carousel-item': '<el-carousel>%</el-carousel>',
  'el-collapse-item': '<el-collapse>%</el-collapse>',
  'el-timeline-item': '<el-timeline>%</el-timeline>',
};
// These render nothing of their own, or nothing until the page scrolls.
const UNSEEN = /^el-(table-column|descriptions-item|backtop|spinner|collapse-transition)$/;

/** Whether Element Plus applies a directive to the component, and hands a listener to an element that it shows. */
async function reachOf(window, name) {
  const tag = tags.get(name).changes[0]?.to ?? name;
  const parent = Object.entries(PARENTS).find(([names]) => names.split(' ').includes(name))?.[1];
  const reach = { directive: false, listener: false };
  const app = window.Vue.createApp({
    template: (parent ?? '%').replace('%', `<${tag} v-probe index="1" :total="9" @dblclick="hear"><b>x</b></${tag}>`),
    directives: { probe: () => (reach.directive = true) },
    methods: { hear: () => (reach.listener = true) },
  });
  const root = window.document.createElement('div');
  app.use(window.ElementPlus).mount(root);
  await new Promise((resolve) => setTimeout(resolve));
  for (const element of [root, ...(parent ? [window.document] : [])].flatMap((top) => [...top.querySelectorAll('*')])) {
    element.dispatchEvent(new window.MouseEvent('dblclick', { bubbles: true }));
  }
  app.unmount();
  return reach;
}

test('the catalogue knows each component that a directive or a DOM listener does not reach', async () => {
  const window = windowWith(3, 'element-plus/dist/index.full.min.js');
  window.ResizeObserver = class {
    observe() {}
    disconnect() {}
  };
  const faults = [];
  for (const [name, tag] of [...tags].filter(([name]) => !UNSEEN.test(name))) {
    const { directive, listener } = await reachOf(window, name);
    if (directive === Boolean(find(tag.directives, 'v-probe'))) faults.push(`${name} v-probe`);
    if (!listener && !find(tag.native, 'dblclick')?.[0].advice) faults.push(`${name} @dblclick`);
  }
  window.close();
  assert.deepEqual(faults, []);
});
