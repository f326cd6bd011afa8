// What the application runner cannot load: webpack's own calls, <i18n> blocks, and code that is written for Vue 3.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { auditProject, fixProject } from '../support/audit.js';
import { typeErrors } from '../support/type-errors.js';

const manifest = (dependencies) => JSON.stringify({ dependencies });
const ON_VUE_2 = { 'package.json': manifest({ vue: '^2.7.16', 'vue-router': '^3.6.5', 'vue-i18n': '^8.28.2' }) };

test("webpack's lazy routes become imports", () => {
  const routes = (first, second, helper) => `const load = view => ${helper}
const B = ${second}
export default [{ path: '/a', component: ${first} }, { path: '/b', component: B }, { path: '/c', component: load('C') }]
`;
  const before = routes(
    `resolve => require(['./A.vue'], resolve)`,
    `r => require.ensure([], () => r(require('./B.vue')), 'shop')`,
    'resolve => require([`./views/${view}`], resolve)',
  );
  assert.equal(
    fixProject({ ...ON_VUE_2, 'src/routes.js': before })['src/routes.js'],
    routes(
      `() => import('./A.vue')`,
      `() => import(/* webpackChunkName: "shop" */ './B.vue')`,
      '() => import(`./views/${view}`)',
    ),
  );
});

test('messages are found in a block, and in a folder that is loaded as a whole, with a BOM and CRLF too', () => {
  const files = (mail) => ({
    'src/locales/de.json': `\uFEFF{\r\n  "größe": "${mail}"\r\n}\r\n`,
    'src/Help.vue': `<template><p /></template>\n<i18n>\n{ "en": { "mail": "${mail}" } }\n</i18n>\n`,
  });
  const fixed = fixProject({
    ...ON_VUE_2,
    ...files('a@example.com'),
    'src/i18n.js': `import VueI18n from 'vue-i18n'
const locales = require.context('./locales', true, /json$/)
export default new VueI18n({ messages: Object.fromEntries(locales.keys().map(key => [key, locales(key)])) })
`,
  });
  for (const [name, content] of Object.entries(files("a{'@'}example.com")))
    assert.equal(fixed[name].replace(/^\uFEFF/, ''), content.replace(/^\uFEFF/, ''));
});

test('code for the new libraries draws nothing, and what cannot work there is still an error', () => {
  const project = (more) => ({
    'package.json': manifest({ vue: '^3.5.0', 'vue-router': '^4.5.0', vuex: '^4.1.0', 'vue-i18n': '^9.14.0' }),
    'src/main.js': `import { createApp, unref, watch } from 'vue'
import { createRouter, createWebHistory } from 'vue-router'
import Vuex from 'vuex'
import { createI18n } from 'vue-i18n'
import App from './App.vue'

const children = [{ path: ':rest*', component: App }]
const router = createRouter({ history: createWebHistory(), routes: [{ path: '/', meta: { a: 1 }, component: App, children }] })
const i18n = createI18n({ messages: { en: { cars: 'car | cars', mail: "a{'@'}b", link: '@:cars' } } })
watch(router.currentRoute, () => router.addRoute({ path: '/:pathMatch(.*)*', component: App }))
router.push('/').catch(error => alert(i18n.global.t('cars', 2) + error + unref(router.currentRoute).path))
${more}
createApp(App).use(router).use(new Vuex.Store({})).use(i18n).mount('#app')
`,
    'src/App.vue': `<template><router-view v-slot="{ Component }"><transition><component :is="Component" /></transition></router-view></template>\n`,
  });
  const problems = (more) =>
    auditProject(project(more))
      .filter(({ severity }) => severity !== 'info')
      .map(({ rule }) => rule);
  assert.deepEqual(problems(''), []);
  assert.deepEqual(problems('router.addRoutes([])'), ['router-add-routes']);
});

test("the router's types pass its new declarations, however they are imported", () => {
  const source = `import VueRouter, { Route, type RouteConfig, Location as Place } from 'vue-router'
export const routes: RouteConfig[] = []
export const leave = (router: VueRouter, from: Route, to: Place) => from.path && router.push(to)
`;
  assert.deepEqual(typeErrors(source, 2), []);
  assert.deepEqual(typeErrors(fixProject({ ...ON_VUE_2, 'src/router.ts': source })['src/router.ts'], 3), []);
});
