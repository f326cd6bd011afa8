import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadTemplates } from '../../tools/peers/workload.js';
import { project } from '../support/run-vtc.js';

test('the comparison with other compilers leaves out a template that Vue 3 rejects or throws on', () => {
  const { folder } = project({
    'Plain.vue': '<template><p>{{ a }}</p></template>',
    'Rejected.vue': '<template><p v-else /></template>',
    'Throws.vue': '<template><x-form v-bind.sync="fields" /></template>',
  });
  assert.deepEqual(
    loadTemplates([folder]).map(({ source }) => source),
    ['<p>{{ a }}</p>'],
  );
});
