/** @import { Host, HostSetup } from './stage.js' */

/** @type {(name: string) => boolean} */
const isVue2BuiltIn = (name) => Vue2.config.isReservedTag(name) || /^(transition(-?group)?|keep-?alive)$/i.test(name);

/** @type {(setup: HostSetup) => Host} */
export function vue2Host({ program, state, container, followingUpdates, onStub, onError }) {
  Vue2.config.errorHandler = onError;
  const stubOf = (/** @type {string[]} */ props) =>
    Vue2.extend({
      props,
      /** @type {(this: any, h: Function) => unknown} */
      render(h) {
        onStub();
        const given = this.$props;
        for (const name of props) void given[name];
        const slots = Object.keys(this.$scopedSlots).sort();
        return h(
          'div',
          slots.map((name) => this._t(name, null, state.slotProps)),
        );
      },
    });
  const stubs = Object.entries(program.components).filter(([name]) => !isVue2BuiltIn(name));
  const [render, ...staticRenderFns] = program.functions.map((body) => new Function(body));
  const components = Object.fromEntries(stubs.map(([name, { props }]) => [name, stubOf(props)]));
  const component = Vue2.extend({ render: followingUpdates(render), staticRenderFns, components, data: () => state });

  const root = new Vue2({
    data: { copies: 0 },
    /** @type {(this: any, h: Function) => unknown} */
    render(h) {
      return h(
        'div',
        Array.from({ length: this.copies }, (_, key) => h(component, { key })),
      );
    },
  }).$mount(container.appendChild(document.createElement('div')));
  return { root, close: () => root.$destroy() };
}
