// Turns a seed into a template.
import { Expander } from './expander.js';
import { attributes } from './grammar/attributes.js';
import { componentFile } from './grammar/component-file.js';
import { directives } from './grammar/directives.js';
import { expressions } from './grammar/expressions.js';
import { fragments } from './grammar/fragments.js';
import { markup } from './grammar/markup.js';
import { statements } from './grammar/statements.js';
import { staticContent } from './grammar/static-content.js';
import { typescript } from './grammar/typescript.js';
import { mutate } from './mutate.js';
import { Random } from './random.js';

export const grammar = {
  ...expressions,
  ...statements,
  ...typescript,
  ...attributes,
  ...directives,
  ...markup,
  ...staticContent,
  ...componentFile,
  ...fragments,
};

/** Where a template starts in the grammar, by the part of the language that it dwells on. */
export const focuses = {
  markup: ['«template»'],
  directives: [
    '<p«attribute+»«attribute*»/>',
    '<Foo«componentAttribute+»/>',
    '<div>«control»</div>',
    '<div>«outlet»</div>',
  ],
  structure: ['<div>«chain»«chain?»</div>', '<div>«row»</div>', '«slotted»', '<div «for»>«slotted»</div>', '«builtIn»'],
  parsing: ['<div>«text»«rawText»«space»</div>', '«foreign»', '<div>«implied»«text+»</div>', '<p v-pre>«children»</p>'],
  expressions: [
    '<p>{{ «expression» }}</p>',
    '<p :id«value»/>',
    '<p @click«handlerValue»/>',
    '<p «for» @click="«statements»"/>',
  ],
  typescript: ['<p :id="«typed»"/>', '<p @click="«typed»"/>', '<Foo #a="«typedParameter»">{{ «typed» }}</Foo>'],
  static: ['«staticRun»', '<div>«staticRun»«staticTree?»</div>'],
  files: ['«file»'],
  scrambled: ['«fragments»', '<div>«fragments»</div>', '<div><b «fragments»>x</b></div>'],
  'scrambled-files': [
    '<template>«fragments»</template>',
    '«fragments»<template><p/></template>',
    '<template «fragments»><p/></template>',
    '<template>\n  <p/>\n</template>«fragments»',
  ],
};

// Nearly all scrambled markup is malformed, so it is generated only when asked for.
const tidyFocuses = Object.keys(focuses).filter((name) => !name.startsWith('scrambled'));
const focusMix = [...tidyFocuses, 'markup', 'markup', 'markup', 'directives', 'structure', 'expressions'];
const longestSource = 1500;

/**
 * Every third template is broken on purpose: by invalid alternatives of the grammar, by mutations, or by both.
 * @param {number} seed
 */
export function isMalformed(seed) {
  return seed % 3 === 0;
}

/**
 * @param {number} seed
 * @param {string} [focus] A key of `focuses`; by default the seed chooses.
 * @returns {import('../oracle/cases.js').Case}
 */
export function generateCase(seed, focus) {
  const random = new Random(seed);
  const chosenFocus = /** @type {keyof typeof focuses} */ (focus ?? random.pick(focusMix));
  const [invalid, mutationCount] = isMalformed(seed)
    ? random.pick([
        [0.2, 0],
        [0.3, 0],
        [0.05, 1],
        [0, 1],
        [0, 3],
      ])
    : [0, 0];
  const expander = new Expander(grammar, random, { rare: random.pick([0.05, 0.15, 0.3, 0.5]), invalid });

  let source;
  do source = expander.expand(random.pick(focuses[chosenFocus]));
  while (source.length > longestSource);
  for (let count = 0; count < mutationCount; count++) source = mutate(source, random);
  return { name: `seed ${seed}`, kind: chosenFocus.endsWith('files') ? 'vue' : 'html', source };
}
