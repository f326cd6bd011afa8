// What the rules' examples are mounted with: a `state` and a `probe`, as in tests/cases/README.md.
import { readdirSync } from 'node:fs';

const CHILDREN = {
  Card: `{ template: '<article><header><slot name="title">Untitled</slot></header><slot :width="2"/></article>' }`,
  Notice: `{ template: '<div><aside v-if="$slots.default"><slot/></aside></div>' }`,
  Stepper: `{
    props: ['count'],
    emits: ['update:count', 'step'],
    template: '<button @click="$emit(\\'update:count\\', count + 1); $emit(\\'step\\', 1)">{{ count }}</button>',
  }`,
};

/** The state of a template that names none: some data, a `log` method, and the children that it uses. */
export function defaultState(template) {
  const used = Object.entries(CHILDREN).filter(([name]) => template.includes(name));
  return `{
    $router: ${template.includes('router') || undefined}, on: true, off: false, word: 'hello', total: 1, rows: [{ id: 1 }, { id: 2 }],
    log(value) { log(typeof value === 'object' ? 'object' : value) },
    $options: { components: { ${used.map(([name, options]) => `${name}: ${options}`).join(', ')} } },
  }`;
}

const folder = new URL('scenarios/', import.meta.url);
const subjects = await Promise.all(readdirSync(folder).map((name) => import(new URL(name, folder))));

/** By rule id, from one file a subject. Without a probe, the HTML (an application's text) and the log are compared. */
export const scenarios = Object.assign({}, ...subjects.map((subject) => subject.default));
