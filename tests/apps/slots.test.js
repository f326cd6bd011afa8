// Turning `slot` and `slot-scope` into v-slot, wherever the obvious rewrite would change what is rendered.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readCases, testCases } from '../support/app-cases.js';
import { auditProject } from '../support/audit.js';

testCases(readCases('slots'));

test('a render function is taken to test a slot only if it does more than render it', () => {
  const rulesFor = (children) =>
    auditProject({
      'App.vue': `<template><Card><b v-if="on" /></Card></template>
        <script>import Card from './Card.vue'; export default { components: { Card } }</script>`,
      'Card.vue': `<script>export default { render(h) { return h('p', [${children}]) } }</script>`,
    }).map(({ rule }) => rule);
  assert.ok(!rulesFor('this.$slots.default').includes('conditional-slot-content'));
  assert.ok(rulesFor(`this.$slots.default || 'none'`).includes('conditional-slot-content'));
});
