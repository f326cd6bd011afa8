// Small projects for the tests of `vtc migrate`.
import { project } from '../support/run-vtc.js';

export const manifest = (dependencies, more = {}) =>
  `${JSON.stringify({ name: 'ferry', scripts: { build: 'vite build' }, dependencies, ...more }, null, 2)}\n`;

/** One fix that runs on both versions, one that needs Vue 3, one that is unsafe, and one finding for a person. */
export const ferryFiles = {
  'package.json': manifest(
    { dayjs: '^1.11.0', vue: '^2.7.16' },
    { devDependencies: { '@vitejs/plugin-vue2': '^2.3.1', vite: '^5.0.0' } },
  ),
  'vite.config.js': "import vue from '@vitejs/plugin-vue2';\n\nexport default { plugins: [vue()] };\n",
  'src/main.js':
    "import Vue from 'vue';\nimport App from './App.vue';\n\nnew Vue({ render: (h) => h(App) }).$mount('#app');\n",
  'src/App.vue': `<template>
  <input @keyup.13="sail" />
</template>
<script>
export default {
  beforeDestroy() {},
  methods: {
    sail() {
      this.$destroy();
    },
  },
};
</script>
`,
};

export const ferry = (files = {}) => project({ ...ferryFiles, ...files });

export const within = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

export const nuxtFiles = {
  'package.json': manifest({ nuxt: '^2.17.0' }),
  'nuxt.config.js': 'export default {};\n',
  'plugins/clock.js': "export default (context, inject) => inject('clock', process.client ? Date : null);\n",
  'pages/index.vue': `<template>
  <nuxt-link to="/" @keyup.13.native="$nuxt.refresh()"><input @keyup.13="sail" /></nuxt-link>
</template>
<script>
export default {
  asyncData: ({ $axios }) => $axios.$get('/boats'),
  data: () => ({ head: 1 }),
  beforeDestroy() {},
  methods: { sail() {}, fetch() {} },
};
</script>
`,
};
