// The generator itself: what it reaches, and how it shrinks.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { words } from '../../tools/generator/expander.js';
import { generateCase } from '../../tools/generator/generate.js';
import { shrink } from '../../tools/generator/shrink.js';

const language = {
  directives: `v-bind v-on v-model v-slot v-if v-else-if v-else v-for v-show v-html v-text v-once v-memo v-pre v-cloak
    v-is v-focus :[ @[ #[ v-model:`,
  modifiers: `.prop .attr .camel .sync .stop .prevent .self .once .capture .passive .native .exact .ctrl .shift .alt
    .meta .left .middle .right .enter .esc .tab .space .up .down .delete .13 .lazy .number .trim`,
  slots: '<slot #default v-slot= slot= :slot= slot-scope= inline-template',
  namespaces: '<svg <foreignObject <math <annotation-xml <![CDATA[ xlink:href',
  builtIns: '<component <Transition <TransitionGroup <KeepAlive <Teleport <Suspense',
  expressions: '=> function class async await yield ?. ?? ... ${ import( 10n += instanceof satisfies |f',
};

test('the templates that the tests compare hold every directive, modifier, slot form, namespace and kind of code', () => {
  const text = Array.from({ length: 4000 }, (_, seed) => generateCase(seed).source).join('\n');
  const missing = Object.values(language).flatMap((group) => words(group).filter((word) => !text.includes(word)));
  assert.deepEqual(missing, []);
});

test('a seed always gives the same template, and seeds seldom share one', () => {
  const generate = () => Array.from({ length: 300 }, (_, seed) => generateCase(seed).source);
  assert.deepEqual(generate(), generate());
  assert.ok(new Set(generate()).size > 280);
});

test('the shrinker keeps only what the failure needs', () => {
  const source = '<div id="a"><p :title="f(x, [y, z])">text</p><ul><li v-once class="b">{{ c }}</li></ul></div>';
  const fails = (/** @type {string} */ candidate) => /<li v-once.*<\/li>/.test(candidate);
  assert.equal(
    shrink(source, (candidates) => candidates.map(fails)),
    '<li v-once</li>',
  );
});
