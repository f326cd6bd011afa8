// Mounts a project on real Vue 2 or Vue 3 under jsdom, runs a probe, and says what was seen.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { JSDOM, VirtualConsole } from 'jsdom';
import { CompileError, moduleLoader } from './load-component.js';

const BUILDS = {
  2: { vue2: 'dist/vue.runtime.js', 'vue-router3': 'dist/vue-router.js' },
  3: { vue3: 'dist/vue.runtime.global.js', 'vue-router4': 'dist/vue-router.global.js' },
};

const windows = new Map();

function windowFor(version) {
  if (windows.has(version)) return windows.get(version);
  const { window } = new JSDOM('', {
    url: 'http://localhost/',
    runScripts: 'outside-only',
    virtualConsole: new VirtualConsole(),
  });
  window.requestAnimationFrame = (callback) => setTimeout(callback, 0);
  for (const [name, build] of Object.entries(BUILDS[version])) {
    const folder = dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
    window.eval(readFileSync(join(folder, build), 'utf8'));
  }
  if (version === 2) window.Vue.config.keyCodes.help = 112;
  windows.set(version, window);
  return window;
}

const routes = (window, render) =>
  ['a', 'b'].map((name) => ({
    path: `/${name}`,
    component: { created: () => window.log(`new ${name}`), render: render(name) },
  }));

async function mountOnVue2(window, component, { $router, $listeners, $class, $content }, root, onError) {
  const { Vue, VueRouter } = window;
  Vue.config.errorHandler = onError;
  const router = $router && new VueRouter({ mode: 'abstract', routes: routes(window, (name) => (h) => h('p', name)) });
  if (router) await router.push('/a');
  const app = new Vue({ router, render: (h) => h(component, { on: $listeners, class: $class }, $content) });
  app.$mount(root.appendChild(window.document.createElement('div')));
  return { vm: app.$children[0] ?? app, router, unmount: () => app.$destroy() };
}

async function mountOnVue3(window, component, { $router, $listeners, $class, $content }, root, onError) {
  const { createApp, h, toHandlers } = window.Vue;
  const { createMemoryHistory, createRouter } = window.VueRouter;
  const props = { ...toHandlers($listeners ?? {}), ...($class && { class: $class }), ref: 'subject' };
  const app = createApp({ render: () => h(component, props, $content && (() => $content)) });
  app.config.errorHandler = onError;
  const router =
    $router && createRouter({ history: createMemoryHistory(), routes: routes(window, (name) => () => h('p', name)) });
  if (router) {
    await router.push('/a');
    app.use(router);
  }
  return { vm: app.mount(root).$refs.subject, router, unmount: () => app.unmount() };
}

function probeTools(window, root, { vm, router }, logged) {
  const $ = (selector) => root.querySelector(selector);
  // Vue ignores an event that is as old as its listener, so a little time has to pass.
  const tick = () => new Promise((resolve) => setTimeout(resolve, 3));
  const fire = async (selector, name, init = {}) => {
    const Kind = /^key/.test(name)
      ? window.KeyboardEvent
      : /click|^mouse/.test(name)
        ? window.MouseEvent
        : window.Event;
    $(selector).dispatchEvent(new Kind(name, { bubbles: true, cancelable: true, ...init }));
    await tick();
  };
  const type = (selector, value) => {
    $(selector).value = value;
    return fire(selector, 'input');
  };
  const go = (route) => router.push(route).then(tick);
  return { vm, root, $, fire, type, go, tick, logs: () => [...logged] };
}

const AsyncFunction = (async () => {}).constructor;

/**
 * Mounts App.vue, after running main.js if the project has one.
 * @param {Record<string, string>} files
 * @param {2 | 3} version
 * @returns {Promise<string>} `compile error`, `throws`, what the probe returns as JSON, or else the HTML and the log.
 */
export async function observe(files, version, { probe, surroundings = '{}', vue2Options } = {}) {
  const window = windowFor(version);
  const root = window.document.body.appendChild(window.document.createElement('div'));
  const logged = [];
  let thrown = false;
  let mounted;
  window.log = (value) => void logged.push(value);
  try {
    window.document.head.innerHTML =
      Object.values(files)
        .join('')
        .match(/<style>.*?<\/style>/gs)
        ?.join('') ?? '';
    const load = moduleLoader(files, version, window, vue2Options);
    if ('main.js' in files) load('main.js');
    const mount = version === 2 ? mountOnVue2 : mountOnVue3;
    mounted = await mount(
      window,
      load('App.vue').default,
      window.eval(`(${surroundings})`),
      root,
      () => (thrown = true),
    );
    const tools = probeTools(window, root, mounted, logged);
    await tools.tick();
    const seen = await new AsyncFunction(...Object.keys(tools), probe ?? '')(...Object.values(tools));
    if (thrown) return 'throws';
    if (seen !== undefined) return JSON.stringify(seen);
    const html = root.innerHTML.replace(/<!--.*?-->/gs, '');
    return logged.length > 0 ? `${html} ${JSON.stringify(logged)}` : html;
  } catch (error) {
    return error instanceof CompileError ? 'compile error' : 'throws';
  } finally {
    mounted?.unmount();
    root.remove();
  }
}
