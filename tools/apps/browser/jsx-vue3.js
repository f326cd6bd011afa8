// @ts-nocheck: bundled into applications, where `vue` is Vue 3.
// JSX as Vue 3's Babel plugin reads it.
import { h, isVNode, resolveDynamicComponent } from 'vue';

export { Fragment as jsxFragment } from 'vue';

const isSlots = (child) => typeof child === 'function' || (child?.constructor === Object && !isVNode(child));

export function jsxElement(tag, attributes, ...children) {
  const { 'v-slots': slots, ...props } = attributes ?? {};
  const type = typeof tag === 'string' && tag.includes('-') ? resolveDynamicComponent(tag) : tag;
  if (typeof type === 'string' || typeof type === 'symbol') return h(type, props, children);
  if (children.length === 1 && isSlots(children[0])) return h(type, props, children[0]);
  return h(type, props, { ...(children.length > 0 && { default: () => children }), ...slots });
}
