// What `vtc migrate --write` does for an application on Ant Design Vue, beyond the fixes of its sources.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readProject } from '../support/project-files.js';
import { project } from '../support/run-vtc.js';
import { switched, vueCli } from '../support/settings.js';

const antd = { ...vueCli, 'ant-design-vue': '^1.7.8' };

test('the files that fixes add are written with their packages, and a second run changes nothing', () => {
  const { folder, run } = project({
    'package.json': JSON.stringify({ dependencies: { ...antd, vue: '^2.6.14', 'viser-vue': '^2.4.8' } }, null, 2),
    'src/charts.js': "import Viser from 'viser-vue'\nexport default Viser\n",
    'src/App.vue': `<template>
  <a-form :form="form"><a-form-item><a-input v-decorator="['city']" /><a-icon :type="icon" /></a-form-item></a-form>
</template>
<script>
export default { props: ['icon'], data() { return { form: this.$form.createForm(this) } } }
</script>
<style lang="less">
@import '~ant-design-vue/es/style/themes/default.less';
p { color: @error-color; }
</style>
`,
  });
  run(['migrate', '--write', '--unsafe']);
  const written = readProject(folder);
  assert.deepEqual(
    Object.keys(written)
      .filter((name) => written[name].includes('Added by vtc'))
      .sort(),
    ['src/AntdIcon.vue', 'src/antd-variables.less', 'src/antdForm.js', 'src/viserCharts.js'],
  );
  const { dependencies } = JSON.parse(written['package.json']);
  assert.deepEqual(
    ['@ant-design/icons-vue', 'viser', 'viser-vue'].filter((name) => name in dependencies),
    ['@ant-design/icons-vue', 'viser'],
  );
  run(['migrate', '--write', '--unsafe']);
  assert.deepEqual(readProject(folder), written);
});

test('a theme that the build made is a task until the provider has one', () => {
  const result = switched(antd, {
    'vue.config.js': `const Replacer = require('webpack-theme-color-replacer')
module.exports = {
  configureWebpack: { plugins: [new Replacer({ matchColors: ['#1890ff'] })] },
  css: { loaderOptions: { less: { lessOptions: { modifyVars: { 'primary-color': 'teal' } } } } },
}
`,
  });
  assert.deepEqual(result.tasks, ['antd-theme', 'antd-theme-switch']);
  result.write({
    'src/App.vue': `<template><a-config-provider :theme="{ token: { colorPrimary: 'teal' } }" /></template>\n`,
  });
  assert.deepEqual(result.again().tasks, []);
});
