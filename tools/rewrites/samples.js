// Small applications to time: one for each kind of rewrite, and pairs that differ in one kind of work.

/** @import { Files } from '../apps/bundle.js' */

export const items = 25;

/** @type {(count: number, write: (index: number) => string) => string} */
const repeat = (count, write) => Array.from({ length: count }, (_, index) => write(index)).join('');

/** @type {(template: string, options: string, imports?: string) => string} */
const component = (template, options, imports = '') =>
  `<template>${template}</template>\n<script>\n${imports}\nexport default {\n  ${options}\n}\n</script>\n`;

const rows = `[${repeat(items, (id) => `{ id: ${id}, name: 'Row ${id}', role: 'r${id}', on: ${id === 0} },`)}]`;

/**
 * Each update calls `step`, which by default changes only a counter beside the content.
 * @type {(content: string, more?: { step?: string, child?: string }) => Files}
 */
function app(content, { step = '', child = component('<i/>', '') } = {}) {
  const options = `components: { Child },
  data: () => ({ ticks: 0, word: 'a', open: false, picked: 0, rows: ${rows}, sizes: ${rows} }),
  methods: {
    step() { this.ticks++; ${step} },
    edit() { this.word += '!'; this.open = true; this.rows.splice(0, 1) },
  },`;
  return {
    'src/App.vue': component(`<main>${content}<p>{{ ticks }}</p></main>`, options, `import Child from './Child.vue'`),
    'src/Child.vue': child,
  };
}

const links = repeat(8, (index) => `<p><a href="#${index}">Link</a></p>`);
const cells = '<td>{{ row.id }}</td><td><b>{{ row.name }}</b></td><td :class="{ on: row.on }">{{ row.role }}</td>';
/** @type {(content: string) => string} */
const table = (content) => `<table><tbody>${content}</tbody></table>`;
const rotate = 'this.rows.unshift(this.rows.pop())';

/** @type {Record<string, Files>} Each is in the state that the rewrite's counts assume. */
export const kinds = {
  'v-once': app(
    '<select><option v-for="size in sizes" :key="size.id" :title="size.role">{{ size.name }}</option></select>',
  ),
  'v-memo': app(table(`<tr v-for="row in rows" :key="row.id">${cells}</tr>`)),
  'stable-prop': app('<Child :look="{ word }"/>', {
    child: component(`<section>${repeat(8, () => '<p><b>{{ look.word }}</b></p>')}</section>`, `props: ['look']`),
  }),
  'declare-emits': app('<Child v-for="row in rows" :key="row.id" :name="row.name" @pick="picked = row.id"/>', {
    child: component(`<p><b>{{ name }}</b><button @click="$emit('pick')">Pick</button></p>`, `props: ['name']`),
  }),
  'filter-list': app(table(`<template v-for="row in rows"><tr v-if="row.on">${cells}</tr></template>`)),
  'lift-condition': app(table(`<tr v-for="row in rows" v-if="open" :key="row.id">${cells}</tr>`)),
  'show-to-if': app(`<div v-show="open">${repeat(8, () => '<p><b>{{ word }}</b></p>')}</div>`),
  'add-key': app(table(`<tr v-for="row in rows">${cells}</tr>`), { step: rotate }),
  'constant-binding': app(`<nav :tabindex="-1">${repeat(8, () => `<p :lang="'en'"><a>Link</a></p>`)}</nav>`),
  'move-binding': app(`<nav :title="word">${links}</nav><i>Links</i>`),
  'wrap-static': app(repeat(8, () => '<p>Text</p>')),
};

const copies = 50;
/** @type {(content: string) => string} */
const many = (content) => repeat(copies, () => content);
const shown = '<p class="a" :title="word">{{ word }}</p>';
const leaf = component('<i>{{ value.length }}</i>', `props: ['value']`);
/** @type {(values: string) => Files} */
const memoized = (values) => app(`<p v-for="row in rows" :key="row.id" v-memo="[${values}]">{{ row.name }}</p>`);

/**
 * In each pair the second does `units` more of one kind of work. It may also do more of the kinds above it, which
 * `vtc explain` counts; without `units` it counts this kind too.
 * @type {Record<string, { less: Files, more: Files, units?: number, version?: 2 | 3 }[]>}
 */
export const probes = {
  created: [
    // The child drops its content, so Vue 2 never patches that.
    {
      version: 2,
      less: app(`<Child>${shown}</Child>`),
      more: app(`<Child>${shown}${many(shown)}</Child>`),
      units: 2 * copies,
    },
    { version: 3, less: app(many(shown)), more: app(many(`<div class="a"><div class="b">${shown}</div></div>`)) },
  ],
  patched: [{ less: app(shown), more: app(shown + many(shown)) }],
  childRenders: [
    {
      less: app(many('<Child :value="rows"/>'), { child: leaf }),
      more: app(many('<Child :value="[word]"/>'), { child: leaf }),
      units: copies,
    },
  ],
  domWrites: [{ less: app(many('<p>{{ picked }}</p>')), more: app(many('<p>{{ ticks }}</p>')), units: copies }],
  memoValues: [
    {
      version: 3,
      less: memoized('row.name'),
      more: memoized('row.name, row.id, row.role, row.on, word'),
      units: 4 * items,
    },
  ],
};
