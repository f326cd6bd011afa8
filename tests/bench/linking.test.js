// The code that is timed must do what the compilers' own code does, and an ablation must remove what it names.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generateRenderable, renderableState } from '../../tools/generator/renderable.js';
import { counters, Vue2, Vue3, vue3Compiler, window } from '../../tools/runtime/instrumented.js';
import { linkVue2, withoutBlocks } from '../../web/runtime/linking.js';
import { planOf } from '../../web/runtime/plan.js';
import { compiledOfficially, framesOf } from '../support/staged.js';

function vue2Markup(bodies, options) {
  const [render, ...staticRenderFns] = bodies.map((body) => new Function(body));
  return new Vue2({ ...options, render, staticRenderFns }).$mount().$el.outerHTML;
}

function isAccepted(template) {
  const errors = [];
  vue3Compiler.compile(template, { onError: (error) => errors.push(error) });
  return errors.length === 0;
}

for (const expression of [
  'JSON.stringify({ a, [a]: b, b: { b } })',
  'list.map((a, { length = b }) => a + length)',
  'list.map(function named(...a) { var b = 5; return a[0] + b + typeof named + arguments.length })',
  'list.map((each) => { const { x: a = b, ...rest } = {}; try { throw a } catch (list) { return list + each } })',
  '`${a}${list?.[a]}` + list.length + Math.max(a, b)',
]) {
  test(`Vue 2's code means the same without \`with\`: ${expression}`, () => {
    const { v2 } = compiledOfficially(`<p v-text='${expression}'/>`);
    const data = () => ({ a: 1, b: 2, list: [3, 4] });
    const linked = linkVue2(v2);
    assert.doesNotMatch(linked[0], /with\(/);
    assert.equal(vue2Markup(linked, { data }), vue2Markup([v2.render], { data }));
  });
}

test('without blocks, Vue 3 compares every vnode that it creates', async () => {
  const template = '<div :id="x"><p><b>a</b><i v-if="x">{{ x }}<u/></i></p><s v-for="n in 2" :key="n"><a/></s></div>';
  const { v3NoHoisting } = compiledOfficially(template);
  const costs = [];
  for (const code of [v3NoHoisting, withoutBlocks(v3NoHoisting)]) {
    const app = Vue3.createApp({ render: new Function('Vue', code)(Vue3), data: () => ({ x: 1 }) });
    const instance = app.mount(window.document.createElement('div'));
    Object.assign(counters, { created: 0, patched: 0 });
    await Object.assign(instance, { x: 2 }).$nextTick();
    costs.push({ ...counters });
  }
  assert.ok(costs[0].patched < costs[0].created);
  assert.deepEqual(costs[1], { created: costs[0].created, patched: costs[0].created });
});

test('generated templates render the same with every optimisation as without it', async () => {
  const scenario = { items: 2, conditions: true };
  const firstSeed = Number(process.env.VTC_SEED ?? 1);
  const templates = Array.from({ length: 40 }, (_, index) => generateRenderable(firstSeed + index)).filter(isAccepted);
  assert.ok(templates.length >= 30);
  for (const template of templates) {
    const compiled = compiledOfficially(template);
    const state = renderableState(scenario);
    const original = [compiled.v2.render, ...compiled.v2.staticRenderFns];
    assert.equal(vue2Markup(linkVue2(compiled.v2), state), vue2Markup(original, state), template);

    // These keep a stale value by design, and a full diff does not always leave it alone.
    if (/v-once|v-memo/.test(template)) continue;
    const plan = planOf(compiled, scenario);
    assert.deepEqual(await framesOf(plan, 'v2NoStaticTrees'), await framesOf(plan, 'v2'), template);
    assert.deepEqual(await framesOf(plan, 'v3NoBlocks'), await framesOf(plan, 'v3NoHoisting'), template);
  }
});
