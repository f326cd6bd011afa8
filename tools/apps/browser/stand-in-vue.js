// @ts-nocheck: bundled into applications, where `vue` is Vue 3.
// Starts an application on Vue 3 from an entry that still says `new Vue`. It offers registration and mounting only.
import { createApp, h } from 'vue';

export * from 'vue';

const registrations = [];

export default function Vue({ el, router, store, i18n, vuetify, render, ...options } = {}) {
  this.$mount = (target) => {
    const app = createApp({ ...options, ...(render && { render: () => render(h) }) });
    Object.assign(app.config.globalProperties, Vue.prototype);
    for (const [method, args] of registrations) app[method](...args);
    for (const plugin of [router, store, i18n, vuetify]) if (plugin) app.use(plugin);
    return app.mount(target);
  };
  if (el) this.$mount(el);
}

Vue.config = { keyCodes: {} };
Vue.filter = () => {};
for (const method of ['component', 'directive', 'mixin', 'use']) {
  Vue[method] = (...args) => void registrations.push([method, args]);
}
