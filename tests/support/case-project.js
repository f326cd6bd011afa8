// Writes a case of tests/cases/vue2-vue3-differences.json out as the files of a small project.
import { readFileSync } from 'node:fs';
import { babelParse } from '@vue/compiler-sfc';

export const { differences, same } = JSON.parse(
  readFileSync(new URL('../cases/vue2-vue3-differences.json', import.meta.url), 'utf8'),
);

// These describe the surroundings of the component, not the component.
const SURROUNDINGS = new Set(['$options', '$router', '$functional', '$listeners', '$class', '$content']);

const STYLES = { 'transition-enter-css-class': '.pop-enter { opacity: 0 }' };

/** The properties of an object literal, each with its source text. */
function propertiesOf(literal) {
  const source = `(${literal})`;
  const text = (node) => source.slice(node.start, node.end);
  return babelParse(source).program.body[0].expression.properties.map((property) => ({
    name: property.key.name ?? property.key.value,
    source: text(property),
    valueSource: property.value && text(property.value),
    string: property.value?.value,
    isFunction: property.type === 'ObjectMethod' || /Function/.test(property.value.type),
  }));
}

const named = (properties, name) => properties.find((property) => property.name === name);
const listed = (properties) => properties.map((property) => property.source).join(', ');

function componentFile({ template, options, children = [], functional = false, style }) {
  const imports = children.map((name) => `import ${name} from './${name}.vue'\n`).join('');
  const members = children.length > 0 ? [`components: { ${children.join(', ')} }`, ...options] : options;
  const script = `${imports}export default {\n${members.map((member) => `  ${member},\n`).join('')}}\n`;
  return (
    `<template${functional ? ' functional' : ''}>${template}</template>\n\n<script>\n${script}</script>\n` +
    (style ? `\n<style>${style}</style>\n` : '')
  );
}

function childFile(literal) {
  const properties = propertiesOf(literal);
  return componentFile({
    template: named(properties, 'template').string,
    options: properties.filter(({ name }) => name !== 'template').map(({ source }) => source),
  });
}

/**
 * The project for one template of a case, as file name to content. Its entry is App.vue.
 * @param {'template' | 'clean' | 'fixed'} variant
 */
export function caseProject(testCase, variant = 'template') {
  const state = propertiesOf(testCase.state ?? '{}');
  const members = state.filter(({ name }) => !SURROUNDINGS.has(name));
  const data = members.filter((member) => !member.isFunction);
  const methods = members.filter((member) => member.isFunction);
  const given = propertiesOf(named(state, '$options')?.valueSource ?? '{}');
  const children = propertiesOf(named(given, 'components')?.valueSource ?? '{}');

  const options = given.filter(({ name }) => name !== 'components').map(({ source }) => source);
  if (data.length > 0) options.push(`data() {\n    return { ${listed(data)} }\n  }`);
  if (methods.length > 0) options.push(`methods: { ${listed(methods)} }`);

  return {
    'App.vue': componentFile({
      template: testCase[variant],
      options,
      children: children.map(({ name }) => name),
      functional: variant === 'template' && named(state, '$functional') !== undefined,
      style: variant === 'template' ? STYLES[testCase.id] : undefined,
    }),
    ...Object.fromEntries(children.map((child) => [`${child.name}.vue`, childFile(child.valueSource)])),
  };
}

/** What `observe` needs to mount a case: its probe, and the source of an object that describes its surroundings. */
export function caseScenario(testCase) {
  const outside = propertiesOf(testCase.state ?? '{}').filter(
    ({ name }) => SURROUNDINGS.has(name) && name !== '$options',
  );
  return { probe: testCase.probe, surroundings: `{ ${listed(outside)} }` };
}
