// The text of the start-up fixes, and what they leave alone. tests/apps/startup.test.js runs their results.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { withDefaultFiles } from '../support/app-cases.js';
import { auditProject, fixProject } from '../support/audit.js';

const RULES = /^(new-vue|global-|plugin-|removed-(config|global)|vue-(extend|default)|manual-mount|mount-target)/;
const VUE3 = '{ "dependencies": { "vue": "^3.5.0" } }';
const APP = '<template><p>Open</p></template>\n';

const findings = (files) =>
  auditProject(files)
    .filter(({ rule }) => RULES.test(rule))
    .map(({ file, rule, fix }) => `${file} ${rule}${fix ? '' : ' by hand'}`);
const fixed = (files) => fixProject(withDefaultFiles({ 'src/App.vue': APP, ...files }), '--unsafe');

const shop = {
  'src/main.js': `import Vue from "vue";
import App from "./App.vue";
import "./units"; // For every page.

Vue.config.productionTip = false;

export default new Vue({
\tel: "#app",
\tcreated() {
\t\tlog("open");
\t},
\trender: (h) => h(App),
});
`,
  'src/units.js': `import Vue from "vue";

// In kilos.
Vue.prototype.$weigh = (grams) => {
\treturn grams / 1000;
};
`,
};
const shopOnVue3 = {
  'src/main.js': `import { createApp, h } from "vue";
import App from "./App.vue";
import installUnits from "./units"; // For every page.

const app = createApp({
\tcreated() {
\t\tlog("open");
\t},
\trender: () => h(App),
});

app.use(installUnits);

export default app.mount("#app");
`,
  'src/units.js': `export default function installUnits(app) {
\t// In kilos.
\tapp.config.globalProperties.$weigh = (grams) => {
\t\treturn grams / 1000;
\t};
}
`,
};

for (const [name, save] of [
  ['as typed', (text) => text],
  ['with CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['with a byte-order mark', (text) => `\uFEFF${text}`],
]) {
  test(`the patch keeps the layout and the comments of files ${name}`, () => {
    const result = fixed(Object.fromEntries(Object.entries(shop).map(([file, text]) => [file, save(text)])));
    for (const [file, text] of Object.entries(shopOnVue3)) assert.equal(result[file], save(text));
  });
}

test('the application is created only with --unsafe, and each file has one finding', () => {
  const files = withDefaultFiles({ ...shop, 'src/App.vue': APP });
  assert.deepEqual(findings(fixProject(files)), ['src/main.js new-vue', 'src/units.js global-api']);
});

test('what require.context loads is installed in the order of its names', () => {
  const register = (name) => `import Vue from 'vue'\n\nVue.prototype.$${name} = 1\n`;
  const result = fixed({
    'src/main.js': `import Vue from 'vue'\nimport './plugins'\n\nnew Vue({ el: '#app', template: '<p />' })\n`,
    'src/plugins/index.js': `const load = require.context('./each', false, /\\.js$/)\nload.keys().forEach(load)\n`,
    'src/plugins/each/b.js': register('b'),
    'src/plugins/each/a.js': register('a'),
  });
  assert.match(result['src/main.js'], /import installA from '.\/plugins\/each\/a'/);
  assert.match(result['src/main.js'], /app.use\(installA\)\napp.use\(installB\)\n\napp.mount/);
});

test('two pages install the module that they share, and neither imports the other', () => {
  const page = `import Vue from 'vue'\nimport '../shared'\n\nnew Vue({ el: '#app', template: '<p />' })\n`;
  const shared = `import Vue from 'vue'\n\nVue.prototype.$unit = 'kg'\n\nexport const unit = () => Vue.prototype.$unit\n`;
  const result = fixed({
    'src/main.js': page.replace('../', './'),
    'src/admin/start.js': page,
    'src/shared.js': shared,
  });
  for (const file of ['src/main.js', 'src/admin/start.js']) assert.match(result[file], /app.use\(installShared\)/);
  assert.doesNotMatch(result['src/shared.js'], /main/);
  assert.deepEqual(findings(result), ['src/shared.js global-api by hand']);
});

test('a script with a tag of its own is given no import', () => {
  const result = fixed({ 'src/widget.js': `Vue.component('old-widget', { template: '<i />' })\n` });
  assert.deepEqual(findings(result), ['src/widget.js global-api by hand']);
});

test('types get their new names, and comments and strings keep the old', () => {
  const result = fixed({
    'src/focus.ts': `import Vue, { DirectiveOptions, PluginObject } from 'vue'

// Vue calls it.
export const focus: DirectiveOptions = {}
export const plugin: PluginObject<string> = { install(app: typeof Vue) { log('Vue', app) } }
export const element = (child: Vue) => child.$el
`,
  });
  assert.equal(
    result['src/focus.ts'],
    `import { ObjectDirective, ObjectPlugin, App, ComponentPublicInstance } from 'vue'

// Vue calls it.
export const focus: ObjectDirective = {}
export const plugin: ObjectPlugin = { install(app: App) { log('Vue', app) } }
export const element = (child: ComponentPublicInstance) => child.$el
`,
  );
});

test('code that was written for Vue 3 draws nothing', () => {
  const files = {
    'package.json': VUE3,
    'index.html': '<!doctype html><div id="app"></div>',
    'src/App.vue': '<template><div id="app" /></template>',
    'src/main.js': `import * as Vue from 'vue'
import App from './App.vue'
import plugin from './plugin'

const app = Vue.createApp(App).use(plugin)
app.config.globalProperties.$version = Vue.version
Vue.nextTick(() => app.mount('#app'))
expose(Vue, Vue.compile, Vue.shallowRef(1))
`,
    'src/plugin.js': `export default {
  install(Vue) {
    if (Vue.version.startsWith('3')) Vue.config.globalProperties.$unit = 'kg'
    else Vue.prototype.$unit = 'kg'
    Vue.component('jar-lid', {})
  },
}
export function install(editor) { editor.extend({ options: editor.options }) }
`,
  };
  assert.deepEqual(findings(files), []);
});

test('what cannot work is still an error in a Vue 3 project', () => {
  const problems = auditProject(withDefaultFiles({ ...shop, 'src/App.vue': APP, 'package.json': VUE3 }));
  assert.deepEqual(
    problems.filter(({ severity }) => severity === 'error').map(({ rule }) => rule),
    ['removed-config', 'new-vue', 'global-api'],
  );
});

test('a difference of the target is still told once the entry has changed', () => {
  const result = fixed({ 'public/index.html': '<!doctype html>\n<div id="app" class="loading"></div>\n' });
  assert.match(result['src/main.js'], /createApp/);
  assert.deepEqual(findings(result), ['src/main.js mount-target by hand']);
});

test('a mounted component is not cut off from the globals that it needs', () => {
  const result = fixed({
    'src/Toast.vue': '<template><output>{{ $unit }}</output></template>\n',
    'src/toast.js': `import Vue from 'vue'\nimport Toast from './Toast.vue'\n\nexport default new Vue(Toast).$mount()\n`,
  });
  assert.deepEqual(findings(result), ['src/toast.js manual-mount by hand']);
});
