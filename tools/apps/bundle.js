// Bundles an application that is held in memory. Its libraries stay outside, behind calls of `requireLibrary`.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { build } from 'esbuild';
import { DEFINES, library } from './libraries.js';
import { compileComponent, styleInjection } from './sfc.js';

/** @typedef {import('./libraries.js').Version} Version */
/** @typedef {Record<string, string>} Files Path to content. */
/** @typedef {{ code: string, libraries: Map<string, import('./libraries.js').Library> }} Application */

const ENDINGS = ['', '.js', '.ts', '.jsx', '.tsx', '.vue', '.json', '/index.js', '/index.ts', '/index.vue'];
const NAMESPACE = /^( {2}var \w+_exports\d* = )\{\};$/gm;
const LIBRARY_STYLES = /\.(css|less|scss|sass)$|^vuetify\/styles$/;

/** @type {Record<string, import('esbuild').Loader>} */
const LOADERS = { js: 'jsx', cjs: 'js', mjs: 'js', jsx: 'jsx', ts: 'ts', tsx: 'tsx', json: 'json' };

/**
 * @param {Files} files
 * @param {string} request
 * @param {string} importer
 */
export function resolveFile(files, request, importer) {
  const path = request.startsWith('.') ? posix.join(posix.dirname(importer), request) : request.replace(/^@/, 'src');
  const found = ENDINGS.map((ending) => posix.join('.', path + ending)).find((candidate) => candidate in files);
  if (!found) throw new Error(`${importer} imports ${request}, which does not exist`);
  return found;
}

/** @param {Files} files */
const entryOf = (files) => resolveFile(files, '@/main', 'the page');

/** @param {Files} files */
export const startsWithNewVue = (files) => /\bnew Vue\(/.test(files[entryOf(files)]);

/**
 * Vue CLI condenses, as Vue 3 does; Vue 2's compiler alone does not.
 * @param {Files} files
 * @param {Version} version
 */
const whitespaceOf = (files, version) =>
  version === 3 || files['package.json']?.includes('"@vue/cli-service"') ? 'condense' : 'preserve';

/**
 * Lists a library's exports, so that importing a name that it lacks fails the build.
 * @param {string} name
 * @param {string[] | null} exports
 */
function libraryFacade(name, exports) {
  if (!exports) return `module.exports = requireLibrary('${name}')`;
  const lines = exports.map((key, index) => `const e${index} = /* @__PURE__ */ pick('${key}');`);
  return `const pick = (key) => requireLibrary('${name}')[key];
    ${lines.join('')}
    export { ${exports.map((key, index) => `e${index} as ${key}`)} }`;
}

/**
 * Vue's toolchains accept JSX in any JavaScript file.
 * @param {string} source
 * @param {string} lang
 */
function script(source, lang) {
  const loader = LOADERS[lang];
  const mayHoldJsx = loader.endsWith('x') && /\/>|<\//.test(source);
  return { contents: (mayHoldJsx ? `var { jsxElement, jsxFragment } = require('jsx');` : '') + source, loader };
}

/**
 * @param {Files} files
 * @param {Version} version
 * @param {boolean} standInEntry
 * @returns {Promise<Application>}
 */
export async function bundleApplication(files, version, standInEntry) {
  const needsStandIn = standInEntry && version === 3 && startsWithNewVue(files);
  /** @type {Application['libraries']} */
  const libraries = new Map();
  /** @type {Map<string, import('./sfc.js').Modules>} */
  const components = new Map();

  /** @param {string} name */
  async function need(name) {
    const needed = await library(version, name);
    libraries.set(name, needed);
    for (const other of needed.needs) if (!libraries.has(other)) await need(other);
    return needed;
  }

  /** @param {import('esbuild').OnResolveArgs} request */
  function resolve({ path, importer, namespace }) {
    if (path === 'jsx') return { path: `jsx-vue${version}`, namespace: 'browser' };
    if (path.endsWith('?script')) return { path: path.slice(1, -'?script'.length), namespace: 'script' };
    if (/^(\.|@?\/)/.test(path)) return { path: resolveFile(files, path, importer), namespace: 'app' };
    if (LIBRARY_STYLES.test(path)) return { path, namespace: 'nothing' };
    if (needsStandIn && namespace !== 'browser' && /^vue(-router)?$/.test(path)) {
      return { path: `stand-in-${path}`, namespace: 'browser' };
    }
    return { path, namespace: 'library' };
  }

  /**
   * @param {import('esbuild').OnLoadArgs} request
   * @returns {Promise<import('esbuild').OnLoadResult>}
   */
  async function load({ path, namespace }) {
    if (namespace === 'nothing') return { contents: '' };
    if (namespace === 'browser') return { contents: readFileSync(new URL(`browser/${path}.js`, import.meta.url)) };
    if (namespace === 'library') return { contents: libraryFacade(path, (await need(path)).exports) };
    const component = components.get(path);
    if (component) return script(component.script, component.lang);

    const extension = posix.extname(path).slice(1);
    if (extension in LOADERS) return script(files[path], extension);
    if (extension === 'css') return { contents: styleInjection(files[path]) };
    if (extension !== 'vue') return { contents: `module.exports = ${JSON.stringify(files[path])}` };
    const read = (/** @type {string} */ request) => files[resolveFile(files, request, path)];
    const modules = compileComponent(path, files[path], { version, whitespace: whitespaceOf(files, version), read });
    components.set(path, modules);
    return { contents: modules.main };
  }

  const { outputFiles } = await build({
    entryPoints: [`/${entryOf(files)}`],
    outfile: 'application.js',
    bundle: true,
    write: false,
    logLevel: 'silent',
    define: DEFINES,
    jsxFactory: 'jsxElement',
    jsxFragment: 'jsxFragment',
    tsconfigRaw: { compilerOptions: { experimentalDecorators: true, useDefineForClassFields: false } },
    plugins: [
      {
        name: 'application',
        setup(builder) {
          builder.onResolve({ filter: /./ }, resolve);
          builder.onLoad({ filter: /./ }, load);
        },
      },
    ],
  });
  // Vue takes the default export of what `import()` gives only if that says it is a module, as it does in a browser.
  return { code: outputFiles[0].text.replace(NAMESPACE, "$1{ [Symbol.toStringTag]: 'Module' };"), libraries };
}
