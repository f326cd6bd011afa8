import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { assertSwitch, switched, vueCli } from '../support/settings.js';

const configuration = (patch, options, packages = vueCli) =>
  assertSwitch(packages, { 'vue.config.js': patch }, options);

function exported(code, modules = {}) {
  const module = {};
  runInNewContext(code, { module, require: (name) => modules[name] });
  return module.exports;
}

test('the development server gets its new options', () => {
  configuration(`
     module.exports = {
       devServer: {
         port: 8080,
    -    disableHostCheck: true,
    -    quiet: true,
    -    clientLogLevel: 'warning',
    -    // Too noisy.
    -    progress: false,
    -    public: 'shop.example:80',
    -    hotOnly: false,
    -    watchOptions: { poll: true }
    +    allowedHosts: 'all',
    +    client: {
    +      logging: 'warn',
    +      // Too noisy.
    +      progress: false,
    +      webSocketURL: 'auto://shop.example:80/ws'
    +    }
    +  },
    +  configureWebpack: {
    +    watchOptions: { poll: true }
       }
     }
  `);
});

for (const hook of [
  "before: require('./mock')",
  'before',
  "before(app) { if (app) return app.get('/ping') }",
  "before: (app) => app.get('/ping')",
  'before: before ? before : undefined',
]) {
  test(`the hook \`${hook}\` still gets the application`, () => {
    const mock = (app) => app.get('/ping');
    const code = `const before = require('./mock')\nmodule.exports = { devServer: { ${hook} } }\n`;
    const { devServer } = exported(switched(vueCli, { 'vue.config.js': code }).files['vue.config.js'], {
      './mock': mock,
    });
    const routes = [];
    assert.deepEqual(Object.keys(devServer), ['setupMiddlewares']);
    assert.equal(
      devServer.setupMiddlewares('middlewares', { app: { get: (path) => routes.push(path) } }),
      'middlewares',
    );
    assert.deepEqual(routes, ['/ping']);
  });
}

test('steps for plugins that are gone leave, with an `if` that held only them', () => {
  configuration(
    `
     module.exports = {
       chainWebpack: (chain) => {
    -    // Hints.
    -    chain.plugin('preload').tap(() => [{ include: 'initial' }]);
    -    if (process.env.CI) {
    -      chain.plugin('inline').after('html').use('script-ext-html-webpack-plugin', [{}]).end();
    -    }
         chain.plugins.delete('prefetch');
    -    chain.plugin('optimize-css').tap(([first]) => [{ ...first, map: first.cssnanoOptions.map }]);
    -    chain.plugin('copy').tap((args) => (args[0].push({ from: 'a' }), args));
    -    chain.devtool('cheap-module-eval-source-map');
    +    chain.optimization.minimizer('css').tap(([first]) => [{ ...first, map: first.minimizerOptions.map }]);
    +    chain.plugin('copy').tap((args) => (args[0].patterns.push({ from: 'a' }), args));
    +    chain.devtool('eval-cheap-module-source-map');
       },
     };
  `,
    { drops: ['script-ext-html-webpack-plugin'] },
    { ...vueCli, 'script-ext-html-webpack-plugin': '2.1.3' },
  );
});

test('a chain that is also about something else is left to a person, until it is mended', () => {
  const chain = "config.plugin('preload').tap(f).end().plugin('html').tap(g)";
  const code = (body) => `module.exports = { chainWebpack(config) { ${body} } }\n`;
  const result = switched(vueCli, { 'vue.config.js': code(chain) });
  assert.equal(result.files['vue.config.js'], code(chain));
  assert.deepEqual(result.tasks, ['vue-cli-plugin-preload']);
  assert.match(result.files['MIGRATION.md'], /vue\.config\.js:1:43/);
  result.write({ 'vue.config.js': code("config.plugin('html').tap(g)") });
  assert.deepEqual(result.again().tasks, []);
});

test('the rules for assets follow their loaders', () => {
  configuration(`
     module.exports = {
       chainWebpack(config) {
    -    const svg = config.module.rule('svg')
    +    const svg = config.module.rule('svg').type('javascript/auto').delete('generator')
         svg.uses.clear()
         svg.use('svg-sprite-loader').loader('svg-sprite-loader')
    -    config.module.rule('images').use('url-loader').tap(options => ({ ...options, limit: 2048 }))
    +    config.module.rule('images').parser({ dataUrlCondition: { maxSize: 2048 } })
         config.module.rule('fonts').exclude.add('a').end().end().rule('icons').use('raw-loader')
       }
     }
  `);
});

test('the options of Vue CLI 3 and of its loaders', () => {
  configuration(
    `
     const options = {
    -\tbaseUrl: "/shop/",
    +\tpublicPath: "/shop/",
     \tcss: {
    -\t\tmodules: false,
     \t\tloaderOptions: {
    -\t\t\tsass: { data: "$a: 1;", includePaths: ["styles"] },
    -\t\t\tless: { javascriptEnabled: true, modifyVars },
    -\t\t\tpostcss: { plugins: [] },
    +\t\t\tsass: { additionalData: "$a: 1;", sassOptions: { includePaths: ["styles"] } },
    +\t\t\tless: { lessOptions: { javascriptEnabled: true, modifyVars: modifyVars } },
    +\t\t\tpostcss: { postcssOptions: { plugins: [] } },
     \t\t},
     \t},
     \tconfigureWebpack(config) {
    -\t\tconfig.optimization.minimizer[0].options.terserOptions.compress.drop_console = true;
    -\t\tconfig.output.jsonpFunction = "shop";
    +\t\tconfig.optimization.minimizer[0].options.minimizer.options.compress.drop_console = true;
    +\t\tconfig.output.chunkLoadingGlobal = "shop";
     \t},
     };
     module.exports = options;
  `,
    {},
    { '@vue/cli-service': '^3.0.1', 'sass-loader': '^7.1.0', 'less-loader': '^4.1.0' },
  );
});

test('what the sources need goes into a new file', () => {
  configuration(
    `
    +const webpack = require('webpack')
    +
    +module.exports = {
    +  configureWebpack: {
    +    resolve: {
    +      fallback: {
    +        path: 'path-browserify'
    +      }
    +    }
    +  },
    +  chainWebpack(config) {
    +    config.plugin('provide-process').use(webpack.ProvidePlugin, [{ process: 'process/browser.js' }])
    +    config.module
    +      .rule('scss')
    +      .oneOf('normal')
    +      .use('css-loader')
    +      .tap(options => ({ ...options, modules: 'icss' }))
    +  },
    +  css: {
    +    loaderOptions: {
    +      css: {
    +        url: {
    +          filter: url => !url.startsWith('/')
    +        }
    +      }
    +    }
    +  }
    +}
  `,
    {
      sources: {
        'src/menu.js': "import path from 'path'\nimport { EventEmitter } from 'events'\n",
        'src/colours.scss': ':export { main: red; }\np { background: url("/a.png") }\n',
        'mock/server.js': "require('crypto')\n",
      },
      adds: ['path-browserify', 'process', 'events'],
      drops: ['crypto-browserify'],
    },
  );
});

test('a project that needs nothing gets no file', () => {
  const { files, tasks } = switched(vueCli, { 'src/a.js': "export default [process.env.A, typeof Buffer, 'path']\n" });
  assert.deepEqual([files['vue.config.js'], tasks], [undefined, []]);
});

test("the compiler's options", () => {
  configuration(`
     module.exports = {
       chainWebpack(config) {
    -    config.module.rule('vue').use('vue-loader').tap(options => {
    -      options.compilerOptions.preserveWhitespace = true
    -      return options
    -    })
         config.module.rule('vue').use('vue-loader').tap(options => {
    -      options.compilerOptions.whitespace = 'preserve'
    +      options.compilerOptions = { ...options.compilerOptions, whitespace: 'preserve' }
           return options
         })
       }
     }
  `);
});

test('addresses and externals of Vue 2', () => {
  assertSwitch(
    { ...vueCli, 'element-ui': '2.15.14' },
    {
      'vue.config.js': `
         // See https://unpkg.com/browse/vue@2.6.10/
        -const scripts = ['//cdn.jsdelivr.net/npm/vue@2.6.11/dist/vue.min.js', 'https://unpkg.com/axios@0.19.2/a.js']
        -module.exports = { configureWebpack: { externals: { vue: 'Vue', 'element-ui': 'ELEMENT' } } }
        +const scripts = ['//cdn.jsdelivr.net/npm/vue@3.5.48/dist/vue.global.prod.js', 'https://unpkg.com/axios@0.19.2/a.js']
        +module.exports = { configureWebpack: { externals: { vue: 'Vue', 'element-plus': 'ElementPlus' } } }
      `,
      'public/index.html': `
         <!doctype html>
        -<link rel="stylesheet" href="https://unpkg.com/element-ui/lib/theme-chalk/index.css">
        +<link rel="stylesheet" href="https://unpkg.com/element-plus@2.14.9/dist/index.css">
         <script src="https://cdn.example/libs/vuex/3.1.0/vuex.min.js"></script>
         <script src="https://unpkg.com/vue-router@3.5.1/dist/vue-router.js" integrity="sha384-a"></script>
      `,
    },
    { tasks: ['cdn-vue-router', 'cdn-vuex'] },
  );
});

for (const [value, packages, expected] of [
  ['', {}, 'warning'],
  ["lintOnSave: 'error'", {}, 'warning'],
  ['lintOnSave: true', {}, true],
  ['lintOnSave: true', { '@vue/eslint-config-standard': '^4.0.0' }, false],
]) {
  test(`the linter does not fail the build, with \`${value}\` and ${Object.keys(packages).length} shared rules`, () => {
    const all = { ...vueCli, '@vue/cli-plugin-eslint': '~4.5.0', ...packages };
    const { files } = switched(all, { 'vue.config.js': `module.exports = {${value}}\n` });
    assert.equal(exported(files['vue.config.js']).lintOnSave, expected);
  });
}

test('settings and scripts in package.json', () => {
  const legacy = 'NODE_OPTIONS=--openssl-legacy-provider';
  const scripts = {
    serve: `export ${legacy} && vue-cli-service serve`,
    build: `cross-env ${legacy} vue-cli-service build --modern`,
    stage: `cross-env ${legacy} STAGE=1 vue-cli-service build`,
    docs: `${legacy} vuepress build`,
  };
  const { manifest } = switched(
    vueCli,
    {},
    { scripts, vue: { baseUrl: '/a/', devServer: { disableHostCheck: true } } },
  );
  assert.deepEqual(manifest.vue, { publicPath: '/a/', devServer: { allowedHosts: 'all' } });
  assert.deepEqual(manifest.scripts, {
    serve: 'vue-cli-service serve',
    build: 'vue-cli-service build',
    stage: 'cross-env STAGE=1 vue-cli-service build',
    docs: scripts.docs,
  });
});

test('a byte-order mark and CRLF stay', () => {
  const clean = 'module.exports = {\n  devServer: {\n    overlay: true, // 遮罩\n    progress: false\n  }\n}\n';
  const saved = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  const result = (text) => switched(vueCli, { 'vue.config.js': text }).files['vue.config.js'];
  assert.match(result(clean), /runtimeErrors: false/);
  assert.equal(result(saved(clean)), saved(result(clean)));
});

test('a file that does not parse is named with its place, and the others go on', () => {
  const broken = 'module.exports = {\n  baseUrl: ,\n}\n';
  const { files, tasks } = switched(vueCli, {
    'vue.config.js': broken,
    '.eslintrc': 'extends: plugin:vue/essential\n',
  });
  assert.deepEqual([files['vue.config.js'], files['.eslintrc']], [broken, 'extends: plugin:vue/vue3-essential\n']);
  assert.deepEqual(tasks, ['unread-settings']);
  assert.match(files['MIGRATION.md'], /vue\.config\.js:2:12/);
});

test('a project that was born on Vue 3 and Vue CLI 4 has no task', () => {
  const code =
    "module.exports = { devServer: { overlay: true }, chainWebpack: (c) => { c.plugin('preload').tap(f) } }\n";
  const { files, tasks } = switched(vueCli, { 'vue.config.js': code }, { dependencies: { vue: '^3.2.0' } });
  assert.deepEqual([files['vue.config.js'], tasks], [code, []]);
});

test('any choice of options in any layout keeps its values', () => {
  const moves = {
    contentBase: ['static', 'directory'],
    progress: ['client', 'progress'],
    sockHost: ['client', 'webSocketURL', 'hostname'],
    sockPort: ['client', 'webSocketURL', 'port'],
    stats: ['devMiddleware', 'stats'],
    writeToDisk: ['devMiddleware', 'writeToDisk'],
    port: ['port'],
    quiet: [],
  };
  let seed = 7;
  const pick = (choices) => choices[(seed = (seed * 48271) % 2147483647) % choices.length];
  for (let round = 0; round < 30; ++round) {
    const names = [...new Set(Array.from({ length: 6 }, () => pick(Object.keys(moves))))];
    const gap = pick([' ', '\n    ', ' // note\n\t', '\n    /* note */\n    ']);
    const entries = names.map((name) => `${pick([name, `'${name}'`])}: 'of ${name}'`).join(`,${gap}`);
    const code = `module.exports = { devServer: {${gap}${entries}${pick(['', ','])}${gap}} }\n`;
    const expected = {};
    for (const name of names.filter((each) => each !== 'quiet'))
      moves[name].slice(0, -1).reduce((object, key) => (object[key] ??= {}), expected)[moves[name].at(-1)] =
        `of ${name}`;
    const { devServer } = exported(switched(vueCli, { 'vue.config.js': code }).files['vue.config.js']);
    assert.deepEqual(structuredClone(devServer), expected, code);
  }
});
