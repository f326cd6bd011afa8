// Applications on the real releases of Ant Design Vue, before and after `vtc fix`.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readCases, sharedCases, testCases, withDefaultFiles } from '../support/app-cases.js';
import { auditProject } from '../support/audit.js';
import { onLibrary } from '../support/libraries.js';

testCases(sharedCases('library').filter(({ id }) => id.startsWith('antd')));
testCases(readCases('antd').map(onLibrary('ant-design-vue')));

test('a model in JSX is named on a component, and not on an element', () => {
  const files = withDefaultFiles({
    'src/App.vue': `<script>export default { render() {
  return <p><a-checkbox vModel={this.isOn} /><input vModel={this.name} /></p>
} }</script>`,
  });
  const found = auditProject(files).filter(({ rule }) => rule === 'jsx-attribute');
  assert.equal(found.length, 1);
  assert.match(found[0].message, /<a-checkbox>/);
});
