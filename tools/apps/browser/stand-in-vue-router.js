// @ts-nocheck: bundled into applications, where `vue-router` is release 4.
// `new Router()`, for an entry that stand-in-vue.js starts.
import { createRouter, createWebHashHistory, createWebHistory } from 'vue-router';

export * from 'vue-router';

export default function Router({ mode, base, routes = [], ...options } = {}) {
  const history = mode === 'history' ? createWebHistory(base) : createWebHashHistory(base);
  return createRouter({ history, routes, ...options });
}

Router.install = () => {};
