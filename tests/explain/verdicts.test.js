// What `vtc explain` says of single nodes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { compile } from '@vue/compiler-dom';
import vue2Compiler from 'vue-template-compiler';
import { generateRenderable } from '../../tools/generator/renderable.js';
import { recordOf, recordsOf } from '../support/records.js';

const inRoot = (content) => `<div :id="x">${content}</div>`;
const nodeAt = (record, offset) => record.nodes.find(({ start }) => start.offset === offset);
const generated = Array.from({ length: 300 }, (_, seed) => generateRenderable(seed));

// The first element of each, with what stops it in Vue 2 and in Vue 3. An empty text says that it is hoisted.
const reasons = [
  ['<p><b>a</b></p>', '', ''],
  ['<p>a</p>', 'too-small p', ''],
  ['<p><b>a {{ y }}</b></p>', 'child {{ y }}', 'child {{ y }}'],
  ['<p><b>{{ 1 }}</b></p>', 'child {{ 1 }}', ''],
  ['<p class="a" :title="y"/>', 'binding :title="y"', 'binding :title="y"'],
  ['<p :title="1"/>', 'binding :title="1"', ''],
  ['<p v-bind="{ a: 1 }"/>', 'dynamic-keys v-bind="{ a: 1 }"', 'dynamic-keys v-bind="{ a: 1 }"'],
  ['<p :[y]="1"/>', 'dynamic-keys :[y]="1"', 'dynamic-keys :[y]="1"'],
  ['<video muted/>', 'dom-prop muted', ''],
  ['<p :a.prop="1"/>', 'binding :a.prop="1"', 'dom-prop :a.prop="1"'],
  ['<p @click="f"/>', 'listener @click="f"', 'listener @click="f"'],
  ['<p v-show="y"/>', 'directive v-show="y"', 'directive v-show="y"'],
  ['<p v-html="y"/>', 'directive v-html="y"', 'binding v-html="y"'],
  ['<p v-if="y"/>', 'condition v-if="y"', 'condition v-if="y"'],
  ['<p v-for="i in y"/>', 'loop v-for="i in y"', 'loop v-for="i in y"'],
  ['<p key="a"/>', 'key key="a"', ''],
  ['<p :key="y"/>', 'key :key="y"', 'key :key="y"'],
  ['<p ref="a"/>', 'ref ref="a"', 'ref ref="a"'],
  ['<p v-once>{{ y }}</p>', 'own-cache v-once', 'own-cache v-once'],
  ['<p v-memo="[]"/>', 'directive v-memo="[]"', 'own-cache v-memo="[]"'],
  ['<Card/>', 'component Card', 'component Card'],
  ['<slot/>', 'slot-outlet slot', 'slot-outlet slot'],
  ['<p slot="a"/>', 'slot-content slot="a"', ''],
  ['<template><b/></template>', 'template template', ''],
  ['<svg><g/></svg>', 'namespace svg', ''],
  ['<svg :width="1"/>', 'namespace svg', 'namespace :width="1"'],
];

test('a node that is not hoisted names the reason and the text at fault', () => {
  const sources = reasons.map(([content]) => inRoot(content));
  recordsOf(['explain'], sources).forEach(({ nodes }, index) => {
    const describe = ({ reason }) =>
      reason ? `${reason.code} ${sources[index].slice(reason.start.offset, reason.end.offset)}` : '';
    assert.deepEqual([reasons[index][0], describe(nodes[1].v2), describe(nodes[1].v3)], reasons[index]);
  });
});

test("Vue 3's own reasons: a block's root, and a constant of <script setup>", () => {
  const config = { v3: { inline: true, bindingMetadata: { d: 'setup-const' } } };
  const { nodes } = recordOf(['explain'], '<div><p :title="d"/></div>', { config });
  assert.deepEqual(
    nodes.map(({ v3 }) => v3.reason.code),
    ['block-root', 'setup-constant'],
  );
});

test('the Vue 2 column equals the official tree, and what is not static has a reason', () => {
  recordsOf(['explain'], generated).forEach((record, index) => {
    const visit = (element, isInStaticRoot) => {
      const { v2 } = nodeAt(record, element.start);
      const flags = (node) => [node.static, node.staticRoot, node.staticInFor].map(Boolean);
      assert.deepEqual(flags(v2), flags(element), generated[index]);
      assert.equal('reason' in v2, !isInStaticRoot && !element.staticRoot, generated[index]);
      for (const child of element.children) if (child.tag) visit(child, isInStaticRoot || element.staticRoot);
      for (const { block } of element.ifConditions?.slice(1) ?? []) visit(block, false);
    };
    visit(vue2Compiler.compile(generated[index], { outputSourceRange: true }).ast, false);
  });
});

test('the Vue 3 column equals the official tree, and what is not cached has a reason', () => {
  const options = { prefixIdentifiers: true, hoistStatic: true, cacheHandlers: true, comments: false, onError() {} };
  const [elementType, loopType, vnodeType, cacheType] = [1, 11, 13, 20];
  let compared = 0;
  recordsOf(['explain'], generated).forEach((record, index) => {
    const visit = (node, parent) => {
      const isCachedAlone = node.codegenNode?.type === cacheType && !node.codegenNode.inVOnce;
      const vnode = isCachedAlone ? node.codegenNode.value : node.codegenNode;
      // A row shares its record with its list's fragment.
      if (node.type === elementType && vnode?.type === vnodeType && parent.type !== loopType) {
        const { v3 } = nodeAt(record, node.loc.start.offset);
        const isCached = vnode.patchFlag === -1;
        const hasHoistedProps = Boolean(vnode.props?.hoisted);
        assert.deepEqual(
          [v3.cached, 'reason' in v3, v3.block, v3.patchFlag, v3.hoistedProps],
          [isCached, !isCached, vnode.isBlock, isCached ? 0 : (vnode.patchFlag ?? 0), hasHoistedProps],
          `${node.loc.source} in ${generated[index]}`,
        );
        compared++;
        if (isCached) return;
      }
      if (!isCachedAlone) for (const child of node.branches ?? node.children ?? []) visit(child, node);
    };
    visit(compile(generated[index], options).ast);
  });
  assert.ok(compared > 1000);
});

test('a block lists the nodes that its diff visits, with their flags spelt out', () => {
  const source = inRoot('<p><b :class="y" :title="y">{{ y }}</b></p><i @click="f"/><ul v-if="a"><li :id="y"/></ul>');
  const { nodes } = recordOf(['explain'], source);
  const byTag = Object.fromEntries(nodes.map((node) => [node.tag, node.v3]));
  const childrenOf = (tag) => byTag[tag].dynamicChildren.map((index) => nodes[index].tag);
  assert.deepEqual([childrenOf('div'), childrenOf('ul')], [['b', 'ul'], ['li']]);
  assert.deepEqual([byTag.b.patchFlags, byTag.b.dynamicProps], [['TEXT', 'CLASS', 'PROPS'], ['title']]);
  assert.deepEqual([byTag.i.cachedHandlers, byTag.i.treatment], [['onClick'], 'rebuilt']);
});

test('every node of a stringified run says so', () => {
  const source = inRoot('<i class="a">b</i>'.repeat(5));
  assert.match(compile(source, { prefixIdentifiers: true, hoistStatic: true }).code, /createStaticVNode/);
  const [, ...run] = recordOf(['explain'], source).nodes;
  assert.ok(run.length === 10 && run.every(({ v3 }) => v3.stringified && v3.treatment === 'reused'));
});

test('a subtree costs what the template loses without it', () => {
  const list = '<ul><li v-for="i in list" :key="i"><b>{{ i }}</b></li></ul>';
  const [whole, rest] = recordsOf(['explain', '--items=7'], [inRoot(`<br>${list}`), inRoot('<br>')]);
  for (const version of ['v2', 'v3']) {
    const lost = (count) => whole.cost[version][count] - rest.cost[version][count];
    assert.deepEqual(whole.nodes[2][version].cost, { created: lost('created'), patched: lost('patched') });
    assert.equal(whole.nodes[4][version].copies, 7);
  }
});
