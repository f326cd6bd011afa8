/** @import { Program } from '../runtime.js' */
/** @import { Host, HostSetup } from './stage.js' */

/** @type {(setup: HostSetup) => Host} */
export function vue3Host({ program, state, container, followingUpdates, onStub, onError }) {
  const { createApp, createElementBlock, h, openBlock, renderSlot, Teleport } = Vue3;
  const stubOf = (/** @type {Program['components'][string]} */ { props, emits }) => ({
    props,
    emits,
    /** @type {(this: any) => unknown} As the compiler would write it, so that compiled slots keep their blocks. */
    render() {
      onStub();
      const { $props, $slots } = this;
      for (const name of props) void $props[name];
      const names = Object.keys($slots).filter((name) => name !== '_');
      openBlock();
      const slots = names.sort().map((name) => renderSlot($slots, name, state.slotProps));
      return createElementBlock('div', null, slots);
    },
  });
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
    render: followingUpdates(new Function('Vue', program.functions[0])({ ...Vue3, Teleport: disabledTeleport })),
    components: Object.fromEntries(stubs.map(([name, declared]) => [name, stubOf(declared)])),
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
  return { root, close: () => app.unmount() };
}
