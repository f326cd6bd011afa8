// What the real packages offer: for each library, its old and its new release's tags, with their props and events.
import { readFileSync } from 'node:fs';
import { JSDOM, VirtualConsole } from 'jsdom';

/**
 * @typedef {object} Tag
 * @property {Map<string, any>} props By name in kebab case; each is the component's own definition.
 * @property {Set<string>} events In kebab case.
 * @property {{prop: string, event: string}} [model] Of an old release.
 * @typedef {Map<string, Tag>} Surface By tag in kebab case.
 */

export const kebab = (name) => name.replace(/\B([A-Z])/g, '-$1').toLowerCase();

export const packageFile = (version, path) =>
  readFileSync(new URL(`../runtimes/vue${version}/node_modules/${path}`, import.meta.url), 'utf8');

/** A window in which Vue and then these browser builds have run. */
export function windowWith(version, ...paths) {
  const options = { runScripts: 'outside-only', pretendToBeVisual: true, virtualConsole: new VirtualConsole() };
  const { window } = new JSDOM('', options);
  window.CSS = { supports: () => false };
  const vue = version === 2 ? 'vue/dist/vue.js' : 'vue/dist/vue.global.js';
  window.eval([vue, ...paths].map((path) => packageFile(version, path)).join(';\n') + ';window.Vue = Vue');
  return window;
}

const entriesOf = (declared) =>
  Array.isArray(declared) ? declared.map((name) => [name, {}]) : Object.entries(declared ?? {});
const propsOf = (declared) => entriesOf(declared).map(([name, definition]) => [kebab(name), definition ?? {}]);

/** Vue 2 components declare no events, but the package's description for editors lists them. */
function documentedEvents(path) {
  const { html } = JSON.parse(packageFile(2, path)).contributions;
  const eventsOf = (tag) => (tag.events ?? tag.js?.events ?? []).map(({ name }) => kebab(name));
  return new Map((html.tags ?? html['vue-components']).map((tag) => [kebab(tag.name), eventsOf(tag)]));
}

/** Those that its own functions name in a call of `$emit`. */
function emittedEvents({ methods, watch, computed, render, created, mounted }) {
  const functions = [
    render,
    created,
    mounted,
    ...[methods, watch, computed].flatMap((map) => Object.values(map ?? {})),
  ];
  const code = functions.flat().map((item) => item?.handler ?? item?.set ?? item);
  return [...code.join('\n').matchAll(/\$emit\(['"]([\w:.-]+)['"][,)]/g)].map(([, event]) => kebab(event));
}

/** @returns {Surface} What the plugin registers on Vue 2. */
function vue2Surface({ Vue }, plugin, events = new Map()) {
  Vue.use(plugin);
  const registered = [];
  // A global mixin moves what was registered before it to the prototype.
  for (const name in Vue.options.components) registered.push([name, Vue.options.components[name]]);
  return new Map(
    registered
      .filter(([, component]) => component.options)
      // A functional wrapper hands its attributes to the component that has the props.
      .map(([name, component]) => [name, component.options.$_wrapperFor ?? component])
      .map(([name, { options }]) => [
        kebab(name),
        {
          props: new Map(propsOf(options.props)),
          events: new Set([...(events.get(kebab(name)) ?? []), ...emittedEvents(options)]),
          model: { prop: kebab(options.model?.prop ?? 'value'), event: options.model?.event ?? 'input' },
        },
      ]),
  );
}

/** @returns {Surface} What the plugin registers on a Vue 3 application. A prop such as `onSave` is an event too. */
function vue3Surface({ Vue }, plugin) {
  const { components } = Vue.createApp({}).use(plugin)._context;
  const withMixins = (component) =>
    [component.extends, ...(component.mixins ?? [])].filter(Boolean).flatMap(withMixins).concat(component);
  return new Map(
    Object.entries(components).map(([name, component]) => {
      const props = new Map(withMixins(component).flatMap((part) => propsOf(part.props)));
      const emitted = withMixins(component).flatMap((part) => entriesOf(part.emits).map(([event]) => kebab(event)));
      const heard = [...props.keys()].filter((prop) => prop.startsWith('on-')).map((prop) => prop.slice(3));
      return [kebab(name), { props, events: new Set([...emitted, ...heard]) }];
    }),
  );
}

/** By the name of the library's catalogue file. */
export const surfaces = {
  'element-ui': {
    old() {
      const window = windowWith(2, 'element-ui/lib/index.js');
      return vue2Surface(window, window.ELEMENT, documentedEvents('element-ui/web-types.json'));
    },
    new() {
      const window = windowWith(3, 'element-plus/dist/index.full.min.js');
      return vue3Surface(window, window.ElementPlus);
    },
  },
  vuetify: {
    old() {
      const window = windowWith(2, 'vuetify/dist/vuetify.js');
      return vue2Surface(window, window.Vuetify, documentedEvents('vuetify/dist/json/web-types.json'));
    },
    new() {
      const window = windowWith(3, 'vuetify/dist/vuetify.min.js');
      return vue3Surface(window, window.Vuetify.createVuetify());
    },
  },
  'ant-design-vue': {
    old() {
      const window = windowWith(2, 'ant-design-vue/dist/antd.min.js');
      return vue2Surface(window, window.antd);
    },
    new() {
      const files = ['', 'plugin/customParseFormat', 'plugin/weekday', 'plugin/localeData', 'plugin/weekOfYear'];
      const more = ['plugin/weekYear', 'plugin/advancedFormat', 'plugin/quarterOfYear'];
      const dayjs = [...files, ...more].map((name) => `dayjs/${name || 'dayjs.min'}.js`);
      const window = windowWith(3, ...dayjs, 'ant-design-vue/dist/antd.min.js');
      return vue3Surface(window, window.antd);
    },
  },
};
