// Charts of viser-vue on Vue 2, and the same through the file that the fix adds, compared pixel by pixel.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { withDefaultFiles } from '../support/app-cases.js';
import { auditProject, fixProject } from '../support/audit.js';
import { seenInChromium } from '../support/in-chromium.js';

const files = withDefaultFiles({
  'src/main.js': `import Vue from 'vue'
import Viser from 'viser-vue'
import App from './App.vue'

Vue.use(Viser)

new Vue({ render: h => h(App) }).$mount('#app')
`,
  'src/App.vue': `<template>
  <div>
    <button @click="sales.push({ month: 'Mar', sum: 9 }); late = sales.slice(1)" />
    <v-chart :width="300" :height="200" :animate="false" :data="sales" :scale="[{ dataKey: 'sum', min: 0 }]">
      <v-tooltip />
      <v-axis data-key="month" :line="null" />
      <v-axis data-key="sum" position="right" />
      <v-bar position="month*sum" :v-style="outline" />
      <v-smooth-line position="month*sum" color="green" />
    </v-chart>
    <v-chart :width="300" :height="200" :animate="false" :data="late">
      <v-legend data-key="month" />
      <v-coord type="theta" :inner-radius="0.5" />
      <v-pie position="sum" color="month" />
    </v-chart>
    <v-chart :width="300" :height="200" :animate="false">
      <v-view :data="[{ x: 1, y: 2 }, { x: 3, y: 1 }]"><v-point position="x*y" /></v-view>
    </v-chart>
  </div>
</template>
<script>
export default { data: () => ({ sales: [{ month: 'Jan', sum: 3 }, { month: 'Feb', sum: 5 }], late: [], outline: { stroke: 'red' } }) }
</script>
`,
});

const PICTURES = `(async () => {
  const frame = () => new Promise(requestAnimationFrame);
  async function pictures() {
    for (let count = 0; count < 10; count++) await frame();
    return [...document.querySelectorAll('canvas')].map((canvas) => canvas.toDataURL());
  }
  const first = await pictures();
  document.querySelector('button').click();
  return [first, await pictures()];
})()`;

test('charts look the same, also after their data changes or arrives', async () => {
  const [first, second] = await seenInChromium(files, 2, PICTURES);
  assert.deepEqual([first.length, second.length], [2, 3]);
  assert.notEqual(first[0], second[0]);

  const fixed = fixProject(files, '--unsafe');
  const same = (await seenInChromium(fixed, 3, PICTURES)).map((pictures, turn) =>
    pictures.map((picture, index) => picture === [first, second][turn][index]),
  );
  assert.deepEqual(same, [
    [true, true],
    [true, true, true],
  ]);
  assert.deepEqual(
    auditProject(fixed).filter(({ file }) => file.endsWith('viserCharts.js')),
    [],
  );
});
