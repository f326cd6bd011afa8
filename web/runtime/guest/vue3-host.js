/** @import { Host, HostSetup } from './stage.js' */

/** @type {(setup: HostSetup) => Host} */
export function vue3Host({ program, state, container, onStub, onError }) {
  const { createApp, createElementBlock, h, openBlock, renderSlot, Teleport } = Vue3;
  /** @type {(this: any) => unknown} As the compiler would write it, so that compiled slots keep their blocks. */
  function renderStub() {
    onStub();
    for (const name in this.$props) void this.$props[name];
    const slots = Object.keys(this.$slots).filter((name) => name !== '_');
    openBlock();
    return createElementBlock(
      'div',
      null,
      slots.sort().map((name) => renderSlot(this.$slots, name, { ...state.slotProps, key: name })),
    );
  }
  // Its target does not exist here, so the content stays in place.
  const disabledTeleport = {
    ...Teleport,
    /** @type {(old: unknown, next: {props: object}, ...rest: unknown[]) => void} */
    process: (old, next, ...rest) => Teleport.process(old, Object.assign(next, { props: { disabled: true } }), ...rest),
  };
  // `is="div"` asks for an element.
  const stubs = Object.entries(program.components).filter(
    ([name]) => name !== name.toLowerCase() || !Vue2.config.isReservedTag(name),
  );
  const component = {
    render: new Function('Vue', program.functions[0])({ ...Vue3, Teleport: disabledTeleport }),
    components: Object.fromEntries(stubs.map(([name, declared]) => [name, { ...declared, render: renderStub }])),
    directives: Object.fromEntries(program.directives.map((name) => [name, {}])),
    data: () => state,
  };

  const app = createApp({
    data: () => ({ copies: 0 }),
    /** @type {(this: any) => unknown} */
    render() {
      return h(
        'div',
        Array.from({ length: this.copies }, (_, key) => h(component, { key })),
      );
    },
  });
  app.config.errorHandler = onError;
  const root = app.mount(container);
  return { root, firstCopy: () => root.$.subTree.children[0].component.proxy, close: () => app.unmount() };
}
