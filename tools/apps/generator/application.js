// A small Vue 2 application from a seed.
import { Random } from '../../generator/random.js';
import { call, offer } from './contracts.js';
import { Draft } from './draft.js';
import { feature } from './features.js';
import { print, tag } from './markup.js';
import { outlet } from './slots.js';

/** @typedef {{ random: Random, labels: number, filters: Set<string>, hasDirective: boolean }} Shared */
/** @typedef {import('../bundle.js').Files} Files */

const PACKAGE = { private: true, dependencies: { vue: '^2.7.16' }, devDependencies: { '@vue/cli-service': '^5.0.8' } };

const OWN_DATA = `n: 1, word: 'hi', tags: ['x', 'y'], bag: { early: 1, text: '' }, extras: { title: 'extra' }`;
const APP_DATA = `a: false, b: false, rows: [1, 2, 3].map((id) => ({ id, on: id !== 2, place: id % 2 ? 'head' : 'foot' }))`;
const NOTE = `note(...values) { log(...values.map((value) => (value && value.type) || value)) }`;

/** @type {Record<string, string>} */
const GLOBAL_FILTERS = { framed: '(text, edge) => edge + text + edge', twice: '(text) => `${text}${text}`' };

const DIRECTIVE = `export default {
  bind(el, { value }) { el.dataset.mark = value },
  update(el, { value }) { el.dataset.mark = value },
}
`;

/**
 * @param {string} option
 * @param {Iterable<string>} members
 */
const block = (option, members) => `${option}: {\n${[...members].map((member) => `    ${member},\n`).join('')}  }`;

/** @param {string[]} options */
const definition = (options) => `export default {\n${options.map((option) => `  ${option},\n`).join('')}}\n`;

/**
 * @param {Draft} draft
 * @returns {Files}
 */
function componentFiles(draft) {
  const { name, random } = draft;
  const isRoot = name === 'App';
  const parts = [
    ...draft.several(0, 2, () => feature(draft)),
    ...draft.several(isRoot ? 1 : 0, isRoot ? 2 : 1, () => call(draft)),
    ...(isRoot ? [] : [...draft.several(0, 2, () => outlet(draft)), ...draft.several(0, 1, () => offer(draft))]),
  ];
  if (!isRoot) for (const prop of ['a: Boolean', 'b: Boolean', 'rows: Array']) draft.add('props', prop);
  draft.add('methods', NOTE);

  const options = [...draft.plainOptions, ...[...draft.options].map(([option, members]) => block(option, members))];
  options.push(`data: () => ({ ${isRoot ? `${APP_DATA}, ` : ''}${OWN_DATA} })`);
  const inherited = random.chance(0.25) ? options.filter(() => random.chance(0.5)) : [];
  const used = [...draft.used].map((child) => child.name);
  const imports = used.map((child) => `import ${child} from './${child}.vue'\n`);
  const own = options.filter((option) => !inherited.includes(option));
  if (used.length > 0) own.unshift(block('components', used));
  if (inherited.length > 0) {
    imports.push(`import base from './${name}Base'\n`);
    own.unshift(random.chance(0.8) ? 'mixins: [base]' : 'extends: base');
  }
  const script = `${imports.join('')}${imports.length > 0 ? '\n' : ''}${definition(own)}`;
  return {
    [`src/${name}.vue`]: `<template>\n${print(tag('div', [], ...parts))}</template>\n\n<script>\n${script}</script>\n`,
    ...(inherited.length > 0 && { [`src/${name}Base.js`]: definition(inherited) }),
  };
}

/** @param {Pick<Shared, 'filters' | 'hasDirective'>} shared */
const entry = ({ filters, hasDirective }) =>
  [
    `import Vue from 'vue'`,
    `import App from './App.vue'`,
    ...(hasDirective ? [`import mark from './mark'`, '', `Vue.directive('mark', mark)`] : ['']),
    ...[...filters].map((name) => `Vue.filter('${name}', ${GLOBAL_FILTERS[name]})`),
    `new Vue({ render: (h) => h(App) }).$mount('#app')\n`,
  ].join('\n');

/**
 * @param {number} seed
 * @returns {Files}
 */
export function generateApplication(seed) {
  /** @type {Shared} */
  const shared = { random: new Random(seed), labels: 0, filters: new Set(), hasDirective: false };
  /** @type {Map<Draft, Files>} */
  const components = new Map();
  for (const name of [...['Leaf', 'Panel', 'Shell'].slice(0, shared.random.between(1, 3)), 'App']) {
    const draft = new Draft(name, [...components.keys()].slice(-2), shared);
    components.set(draft, componentFiles(draft));
  }
  const reached = new Set([...components.keys()].slice(-1));
  for (const draft of reached) for (const child of draft.used) reached.add(child);
  return Object.assign(
    { 'package.json': `${JSON.stringify(PACKAGE)}\n`, 'src/main.js': entry(shared) },
    shared.hasDirective && { 'src/mark.js': DIRECTIVE },
    ...[...reached].map((draft) => components.get(draft)),
  );
}
