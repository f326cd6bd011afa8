// @ts-nocheck: bundled into applications, where `vue` is Vue 2.
// JSX as Vue 2's Babel preset reads it.
import { h } from 'vue';

const OWN_KEYS = /^(class|staticClass|style|key|ref|refInFor|slot|scopedSlots|directives|model)$/;
const GROUPS = /^(props|domProps|on|nativeOn|hook|attrs)(?:$|-(.+)|([A-Z])(.*))/;

export function jsxElement(tag, attributes, ...children) {
  const data = {};
  for (const [name, value] of Object.entries(attributes ?? {})) {
    const [, group = 'attrs', dashed, initial, rest] = GROUPS.exec(name) ?? [];
    const key = dashed ?? (initial ? initial.toLowerCase() + rest : name);
    if (OWN_KEYS.test(name)) data[name] = value;
    else data[group] = { ...data[group], ...(name === group ? value : { [key]: value }) };
  }
  return h(tag, data, children);
}
