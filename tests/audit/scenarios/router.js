// The rules on the router, the store, i18n and scoped styles. `support` gives the rest of the application, for a version.
import { typeErrors } from '../../support/type-errors.js';
import { compileScopedStyles, selectorsOnVue26Or3 } from '../../support/styles.js';

const page = (name) => `{ template: '<p>${name}</p>', data: () => ({ name: '${name}' }) }`;

/** An entry that gives the root one plugin. `made` is the code that makes it on each version. */
const entry =
  (name, made, more = '') =>
  (version) => ({
    'src/main.js': `${version === 2 ? `import Vue from 'vue'` : `import { createApp } from 'vue'`}
import App from './App.vue'
${made[version]}
${more}
${version === 2 ? `new Vue({ ${name}, render: h => h(App) }).$mount('#app')` : `createApp(App).use(${name}).mount('#app')`}
`,
  });

const routerOf = (options) => ({
  2: `import Router from 'vue-router'\nVue.use(Router)\nconst router = new Router(${options})\nconst fresh = new Router()`,
  3: `import { createRouter, createWebHashHistory } from 'vue-router'
const make = (options) => createRouter({ history: createWebHashHistory(), ...options })
const router = make(${options})
const fresh = make({ routes: [] })`,
});

const VIEW = { 'src/App.vue': '<template><main><router-view /></main></template>' };
const PAGES = `[{ path: '/', component: ${page('home')} }, { path: '/c', component: ${page('c')} }]`;
const VISIT = `await vm.$router.push('/b').catch(() => {}); await tick()`;

const routed = (options, more, probe = VISIT) => ({
  support: (version) => ({ ...VIEW, ...entry('router', routerOf(options), more)(version) }),
  probe,
});

const withRoutes = routed('{ routes }', `import routes from './routes'`);
const withSetup = routed(`{ routes: ${PAGES} }`, `import setup from './setup'\nsetup(router, fresh)`);

const MESSAGES = `{ locale: 'en', messages: { en: { hello: 'Hello', terms: 'Read the {0}', steps: ['Mix', 'Bake'] } } }`;
const translated = (more) => ({
  support: (version) => ({
    'src/App.vue': '<template><p /></template>',
    'src/i18n.js':
      version === 2
        ? `import Vue from 'vue'\nimport VueI18n from 'vue-i18n'\nVue.use(VueI18n)\nexport default new VueI18n(${MESSAGES})`
        : `import { createI18n } from 'vue-i18n'\nexport default createI18n(${MESSAGES})`,
    ...entry('i18n', { 2: '', 3: '' }, `import i18n from './i18n'\n${more ?? ''}`)(version),
  }),
});

const STORE = '{ state: { marks: {} }, mutations }';

export default {
  'router-catch-all': withRoutes,
  'router-duplicate-name': withRoutes,
  'router-empty-route': withRoutes,
  'router-guard-in-mixin': withRoutes,
  'router-lazy-route': withRoutes,
  'router-merged-meta': withRoutes,
  'router-params': withRoutes,
  'router-redirect': withRoutes,
  'router-relative-path': withRoutes,
  'router-route-member': withRoutes,
  'router-route-option': withRoutes,
  'router-route-order': withRoutes,
  'router-async-navigation': withRoutes,
  'removed-router-member': withSetup,
  'router-add-routes': withSetup,
  'router-current-route': withSetup,
  'router-history-state': { ...withSetup, probe: `${VISIT}; history.back(); await tick(60); return location.hash` },
  'router-matcher': withSetup,
  'router-prototype': withSetup,
  'router-push-result': withSetup,
  'router-scroll-position': routed(`{ ...options, routes: ${PAGES} }`, `import options from './options'`),
  'router-query-in-path': { state: `{ $router: true }`, probe: `return $('a').getAttribute('href')` },
  'router-view-ref': routed(`{ routes: ${PAGES} }`, '', `return vm.$refs.page.name`),
  'transition-router-view': routed(
    `{ routes: ${PAGES} }`,
    '',
    `await vm.$router.push('/c'); await tick(); return text().includes('c')`,
  ),
  'router-types': { observe: (files, version) => typeErrors(files['src/main.ts'], version).join() },
  'store-instance': {
    support: (version) => ({
      'src/App.vue': '<template><p>{{ $store.state.marks.a }}</p></template>',
      ...entry(
        'store',
        {
          2: `import Vuex from 'vuex'\nVue.use(Vuex)\nconst store = new Vuex.Store(${STORE})`,
          3: `import { createStore } from 'vuex'\nconst store = createStore(${STORE})`,
        },
        `import { mutations } from './mutations'`,
      )(version),
    }),
    probe: `vm.$store.commit('mark', 'a'); await tick()`,
  },
  'i18n-component': translated(),
  'i18n-global': translated(`import './setup'`),
  'i18n-absent-key': translated(),
  'i18n-list-values': translated(),
  'i18n-message-group': translated(),
  'i18n-message-syntax': translated(),
  'i18n-option': translated(),
  'deep-combinator': {
    observe: (files, version) => JSON.stringify(compileScopedStyles(files['src/App.vue'], version)),
  },
  'global-in-scoped-style': {
    observe: (files, version) => JSON.stringify(selectorsOnVue26Or3(files['src/App.vue'], version)),
  },
  'scoped-slot-style': { probe: `return css('.jar', 'color')` },
};
