// A program, mounted as the child of a root that can show any number of copies of it.
import { liveState } from './state.js';
import { vue2Host } from './vue2-host.js';
import { vue3Host } from './vue3-host.js';

/** @import { Plan, Program, Stage } from '../runtime.js' */

/**
 * @typedef {object} HostSetup
 * @property {Program} program
 * @property {any} state
 * @property {HTMLElement} container
 * @property {(render: Function) => Function} followingUpdates
 * @property {() => void} onStub Called when a stub renders.
 * @property {(error: unknown) => void} onError
 *
 * @typedef {{root: any, close: () => void}} Host
 */

/** @type {unknown[]} Vue 2 has one error handler for all its instances. */
const caughtErrors = [];

/** @type {(plan: Plan, name: string) => Stage} */
export function stageOf({ programs, data, changing }, name) {
  // The engine shares its work between functions with the same text, which would favour the one that is run later.
  const functions = programs[name].functions.map((body) => `${body}\n// ${name}`);
  const program = { ...programs[name], functions };
  const [Vue, hostOf, reactive] =
    program.version === 'v2' ? [Vue2, vue2Host, Vue2.observable] : [Vue3, vue3Host, Vue3.reactive];
  const { state, changedValues, change } = liveState(data, changing, reactive);
  const container = document.body.appendChild(document.createElement('div'));
  let stubRenders = 0;
  // Every update renders once, whatever it changes. Vue 3's `$forceUpdate` would render a second time after a change.
  const updates = Vue.shallowRef(0);
  const host = hostOf({
    program,
    state,
    container,
    followingUpdates: (render) =>
      /** @type {(this: unknown, context: unknown, cache: unknown) => unknown} */
      function (context, cache) {
        void updates.value;
        return render.call(this, context, cache);
      },
    onStub: () => void stubRenders++,
    onError: (error) => void caughtErrors.push(error),
  });
  return {
    container,
    changedValues,
    stubRenders: () => stubRenders,
    show(copies) {
      host.root.copies = copies;
      return Vue.nextTick();
    },
    update() {
      change();
      updates.value++;
      return Vue.nextTick();
    },
    check() {
      const errors = caughtErrors.splice(0);
      if (errors.length === 0) return;
      const inTemplateNames = String(errors[0]).replace(/\b_(?:vm|ctx)\.(?:vm(?=[$_]))?/g, '');
      throw new Error(`Vue ${program.version[1]} threw ${inTemplateNames}`);
    },
    close() {
      host.close();
      container.remove();
    },
  };
}
