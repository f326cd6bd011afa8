// A project in which every component has the same large mixin. A reader that copies a mixin's members into each
// component needs a hundred times the memory for ten times the components and members.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const componentsPerFolder = 100;

/** @param {number} count @param {(index: number) => string} line */
const linesOf = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n');

/**
 * A quarter each of the members are data, computed properties, plain methods and methods that emit.
 * @param {number} quarter
 */
function mixinSource(quarter) {
  return `export default {
  data: () => ({
${linesOf(quarter, (index) => `    value${index}: ${index},`)}
  }),
  computed: {
${linesOf(quarter, (index) => `    double${index}() { return this.value${index} * 2; },`)}
  },
  methods: {
${linesOf(quarter, (index) => `    reset${index}() { this.value${index} = 0; },`)}
${linesOf(quarter, (index) => `    report${index}() { this.$emit('report${index}', this.double${index}); },`)}
  },
};
`;
}

/** @param {number} index */
const pathOf = (index) => `group${Math.floor(index / componentsPerFolder)}/Item${index}.vue`;

/**
 * It uses members of the mixin, and listens to a child, so that the audit must ask what that child emits.
 * @param {number} child The child's index.
 * @param {number} member
 */
function componentSource(child, member) {
  return `<template>
  <div :title="double${member}" @click="report${member}">
    <Child v-if="value${member}" @report${member}="reset${member}" @click.native="reset${member}" />
  </div>
</template>

<script>
import shared from '../shared';
import Child from '../${pathOf(child)}';

export default { mixins: [shared], components: { Child } };
</script>
`;
}

/**
 * @param {string} folder It must not exist yet.
 * @param {number} components The mixin has a tenth as many members.
 */
export function writeSharedMixinProject(folder, components) {
  const quarter = Math.ceil(components / 40);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ dependencies: { vue: '2.7.16' } }));
  writeFileSync(join(folder, 'shared.js'), mixinSource(quarter));
  for (let index = 0; index < components; index++) {
    if (index % componentsPerFolder === 0) mkdirSync(join(folder, pathOf(index), '..'));
    writeFileSync(join(folder, pathOf(index)), componentSource((index + 1) % components, index % quarter));
  }
  return { folder, components, members: 4 * quarter };
}
