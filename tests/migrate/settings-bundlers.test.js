import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertSwitch, switched, vite, webpack } from '../support/settings.js';

const withStringTemplate = { 'src/hello.js': 'export default { template: \'<p v-if="shown">Hello</p>\' }\n' };

test('webpack 4', () => {
  assertSwitch(
    {
      ...webpack,
      'copy-webpack-plugin': '^5.1.2',
      'compression-webpack-plugin': '^3.1.0',
      'css-loader': '^3.6.0',
      'url-loader': '^2.0.0',
    },
    {
      'webpack.config.js': `
         const webpack = require('webpack')
        -const Plugin = require('vue-loader/lib/plugin')
        -const Uglify = require('uglifyjs-webpack-plugin')
        +const { VueLoaderPlugin: Plugin } = require('vue-loader')
         const Copy = require('copy-webpack-plugin')
         const Compression = require('compression-webpack-plugin')

         module.exports = () => ({
        -  resolve: { alias: { vue$: 'vue/dist/vue.esm.js' } },
        -  node: { fs: 'empty' },
        -  optimization: { minimizer: [new Uglify()], namedChunks: true },
        +  resolve: { alias: { vue$: 'vue/dist/vue.esm-bundler.js' }, fallback: { fs: false } },
        +  optimization: { minimizer: ['...'] },
           module: {
             rules: [
        -      { test: /\\.vue$/, use: 'vue-loader' },
        -      { test: /\\.png$/, loader: 'url-loader', query: { limit: 1 } },
        -      { test: /\\.css$/, loader: 'vue-style-loader!css-loader' }
        +      { test: /\\.vue$/, use: { loader: 'vue-loader', options: { compilerOptions: { whitespace: 'preserve' } } } },
        +      { test: /\\.png$/, loader: 'url-loader', options: { limit: 1, esModule: false } },
        +      { test: /\\.css$/, use: ['vue-style-loader', { loader: 'css-loader', options: { url: url => !url.startsWith('/') } }] }
             ]
           },
           plugins: [
             new Plugin(),
        -    new webpack.NamedModulesPlugin(),
        -    new webpack.IgnorePlugin(/locale/, /moment/),
        -    new Copy([{ from: 'static', ignore: ['.*'] }]),
        -    new Compression({ filename: '[path].gz[query]', cache: false })
        +    new webpack.IgnorePlugin({ resourceRegExp: /locale/, contextRegExp: /moment/ }),
        +    new Copy({ patterns: [{ from: 'static', globOptions: { ignore: ['**/.*'] }, info: { minimized: true } }] }),
        +    new Compression({ filename: '[path][base].gz[query]' }),
        +    new webpack.DefinePlugin({
        +      __VUE_OPTIONS_API__: true,
        +      __VUE_PROD_DEVTOOLS__: false,
        +      __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: false
        +    })
           ]
         })
      `,
    },
    { sources: { 'src/page.css': 'p { background: url(/a.png) }\n' } },
  );
});

test('webpack 3 and Babel 6, over several files', () => {
  assertSwitch(
    {
      webpack: '^3.6.0',
      'vue-loader': '^13.3.0',
      'extract-text-webpack-plugin': '^3.0.0',
      'html-webpack-plugin': '^2.30.1',
      'babel-core': '^6.22.1',
      'babel-loader': '^7.1.1',
      'babel-preset-env': '^1.3.2',
      'babel-plugin-transform-vue-jsx': '^3.5.0',
    },
    {
      'build/styles.js': `
        -const Extract = require('extract-text-webpack-plugin')
        -exports.loaders = Extract.extract({ use: ['css-loader'], fallback: 'vue-style-loader' })
        -exports.plugin = new Extract('a.css')
        +const MiniCssExtractPlugin = require('mini-css-extract-plugin')
        +exports.loaders = [MiniCssExtractPlugin.loader].concat(['css-loader'])
        +exports.plugin = new MiniCssExtractPlugin({ filename: 'a.css' })
      `,
      'build/webpack.prod.js': `
         const webpack = require('webpack')
         const Html = require('html-webpack-plugin')
         const styles = require('./styles')
        +const { VueLoaderPlugin } = require('vue-loader')

         module.exports = {
           entry: './src/main.js',
        -  module: { rules: [{ test: /\\.vue$/, loader: 'vue-loader', options: { compilerOptions: { preserveWhitespace: false } } }] },
        +  module: { rules: [{ test: /\\.vue$/, loader: 'vue-loader', options: {} }] },
           plugins: [
             new webpack.DefinePlugin({ __VUE_OPTIONS_API__: true }),
        -    new Html({ inject: true, chunksSortMode: 'dependency' }),
        -    new webpack.optimize.CommonsChunkPlugin({ name: 'vendor' }),
        -    styles.plugin
        -  ]
        +    new Html({ inject: true }),
        +    styles.plugin,
        +    new VueLoaderPlugin()
        +  ],
        +  mode: 'production',
        +  optimization: {
        +    splitChunks: {
        +      chunks: 'all'
        +    }
        +  }
         }
      `,
      '.babelrc': `
         {
        -  "presets": [["env", { "modules": false }], "stage-2"],
        -  "plugins": ["transform-vue-jsx", "transform-runtime"]
        +  "presets": [["@babel/preset-env", { "modules": false }]],
        +  "plugins": ["@vue/babel-plugin-jsx", "@babel/plugin-transform-runtime"]
         }
      `,
    },
    {
      adds: ['mini-css-extract-plugin', '@babel/core', '@babel/preset-env', '@babel/runtime', '@vue/babel-plugin-jsx'],
      drops: ['extract-text-webpack-plugin', 'babel-core', 'babel-preset-env', 'babel-plugin-transform-vue-jsx'],
    },
  );
});

test('what has no edit is a task', () => {
  const code = `const Precache = require('sw-precache-webpack-plugin')
const server = require('vue-server-renderer/client-plugin')
module.exports = { entry: './a', vue: {}, plugins: [new Precache()], compilerOptions: { modules: [] }, devServer: { pfx: 'a' } }\n`;
  assert.deepEqual(switched({ webpack: '^1.13.2' }, { 'webpack.config.js': code }).tasks, [
    'compiler-hooks',
    'dev-server',
    'plugin-sw-precache-webpack-plugin',
    'removed-vue-server-renderer',
    'webpack-1',
  ]);
});

test('Laravel Mix 5', () => {
  const command = 'node_modules/webpack/bin/webpack.js --config=node_modules/laravel-mix/setup/webpack.config.js';
  const { files, manifest } = switched(
    { 'laravel-mix': '^5.0.1' },
    {
      'webpack.mix.js':
        "const mix = require('laravel-mix');\n\nmix.js('src/app.js', 'public')\n    .options({ extractVueStyles: true, terser: {} });\n",
      'src/app.js': "Buffer.from('a');\n",
    },
    { scripts: { dev: `cross-env NODE_ENV=development ${command}`, prod: `cross-env NODE_ENV=production ${command}` } },
  );
  assert.deepEqual(manifest.scripts, { dev: 'mix', prod: 'mix --production' });
  assert.equal(manifest.devDependencies.webpack, '~5.99.9');
  assert.equal(
    files['webpack.mix.js'],
    `const mix = require('laravel-mix');
const webpack = require('webpack');

mix.js('src/app.js', 'public')
    .vue({
        version: 3,
        extractStyles: true,
        options: {
            compilerOptions: {
                whitespace: 'preserve'
            }
        }
    })
    .options({ terser: {} });
mix.webpackConfig({
    plugins: [
        new webpack.ProvidePlugin({ Buffer: ['buffer', 'Buffer'] })
    ]
});
`,
  );
});

test('Vite with vite-plugin-vue2', () => {
  assertSwitch(
    { ...vite, 'vite-plugin-vue2': '^2.0.3' },
    {
      'vite.config.mjs': `
        -import { createVuePlugin as vue } from 'vite-plugin-vue2'
        -import setup from 'unplugin-vue2-script-setup/vite'
        +import vue from '@vitejs/plugin-vue'
        +import vueJsx from '@vitejs/plugin-vue-jsx'

         export default {
           plugins: [
        -    vue({ jsx: true, vueTemplateOptions: {} }),
        -    setup()
        -  ]
        +    vue({ template: {} }),
        +    vueJsx()
        +  ],
        +  resolve: {
        +    alias: {
        +      vue: 'vue/dist/vue.esm-bundler.js'
        +    }
        +  }
         }
      `,
    },
    {
      sources: withStringTemplate,
      adds: ['@vitejs/plugin-vue', '@vitejs/plugin-vue-jsx'],
      drops: ['vite-plugin-vue2'],
    },
  );
});

test('Vite in TypeScript, with resolvers and custom elements', () => {
  assertSwitch(
    { ...vite, '@vitejs/plugin-vue2': '^2.3.1' },
    {
      'vite.config.ts': `
         import { defineConfig, type UserConfig } from "vite";
        -import vue from "@vitejs/plugin-vue2";
        +import vue from "@vitejs/plugin-vue";
         import Components from "unplugin-vue-components/vite";
        -import { VuetifyResolver } from "unplugin-vue-components/resolvers";
        +import { Vuetify3Resolver } from "unplugin-vue-components/resolvers";

         export default defineConfig((): UserConfig => ({
           plugins: [
        -    vue(),
        -    Components({ resolvers: [VuetifyResolver()], transformer: "vue2", version: 2.7 }),
        +    vue({ template: { compilerOptions: { isCustomElement: tag => tag === "x-map" || tag.startsWith("ion-") } } }),
        +    Components({ resolvers: [Vuetify3Resolver()], transformer: "vue3", version: 3 }),
           ],
         }));
      `,
    },
    { sources: { 'src/main.js': "import Vue from 'vue'\nVue.config.ignoredElements = ['x-map', /^ion-/]\n" } },
  );
});
