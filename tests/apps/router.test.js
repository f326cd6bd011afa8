// The router, the store, i18n and scoped styles, in whole applications on both runtimes.
import { readCases, sharedCases, testCases, withDefaultFiles } from '../support/app-cases.js';

const ROUTER = `import Vue from 'vue'
import Router from 'vue-router'
import routes from './routes'

Vue.use(Router)

export default new Router({ routes })
`;

const mainWith = (part) => `import Vue from 'vue'
import App from './App.vue'
import ${part} from './${part}'

new Vue({ ${part}, render: h => h(App) }).$mount('#app')
`;

/** A case that has only routes, a router or an i18n object gets the rest of its application. */
function completed(one) {
  const files = { ...one.files };
  delete files['package.json'];
  if ('src/routes.js' in files) files['src/router.js'] = ROUTER;
  const part = ['router', 'i18n'].find((name) => `src/${name}.js` in files || `src/${name}.ts` in files);
  if (!part || files['src/main.js'].includes(part)) return one;
  const view = '<template><div><router-view /></div></template>\n';
  return { ...one, files: withDefaultFiles({ 'src/App.vue': view, ...files, 'src/main.js': mainWith(part) }) };
}

testCases(
  sharedCases('script').filter(({ id }) => /^(router|scoped-style)-/.test(id)),
  { standInEntry: false },
);
testCases(readCases('router').map(completed));
