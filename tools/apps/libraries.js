// The pinned packages of tests/runtimes, each bundled once and kept under .cache/apps.
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Script } from 'node:vm';
import { build } from 'esbuild';

/** @typedef {2 | 3} Version */
/** @typedef {{ code: string, needs: string[], exports: string[] | null }} Bundle `exports` is null for CommonJS. */
/** @typedef {Bundle & { script: Script }} Library The script gives a function of `module`, `exports` and `require`. */

const root = fileURLToPath(new URL('../..', import.meta.url));

/** @param {Version} version */
export const runtimeFolder = (version) => join(root, `tests/runtimes/vue${version}`);

/**
 * @param {Version} version
 * @returns {Record<string, string>}
 */
export const pinnedPackages = (version) =>
  JSON.parse(readFileSync(join(runtimeFolder(version), 'package.json'), 'utf8')).dependencies;

export const DEFINES = {
  'process.env.NODE_ENV': '"development"',
  'process.env.BASE_URL': '"/"',
  __VUE_OPTIONS_API__: 'true',
  __VUE_PROD_DEVTOOLS__: 'false',
  __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: 'false',
  global: 'window',
};

/** @type {Record<Version, Record<string, string>>} Where a package's main file does not bundle as one module. */
const ENTRIES = {
  2: { vue: 'vue/dist/vue.common.dev.js' },
  3: {
    vue: 'vue/dist/vue.esm-bundler.js',
    'vue-axios': 'vue-axios/dist/vue-axios.common.min.js',
    'vue3-count-to': 'vue3-count-to/dist/vue3-count-to.min.js',
  },
};

// These hold state that an application and a library, or two libraries, have to share.
const SHARED = /^(vue|vue-router|vuex|moment|dayjs|@element-plus\/icons-vue|element-ui\/lib\/locale)$/;

/**
 * @param {Version} version
 * @param {string} name
 * @returns {Promise<Bundle>}
 */
async function bundle(version, name) {
  const entry = ENTRIES[version][name] ?? name;
  const folder = runtimeFolder(version);
  const needs = new Set();
  /** @type {import('esbuild').Plugin} */
  const sharing = {
    name: 'sharing',
    setup: ({ onResolve }) =>
      onResolve({ filter: SHARED }, ({ path }) => {
        if (path === name) return undefined;
        needs.add(path);
        return { path, external: true };
      }),
  };
  /** @param {'cjs' | 'esm'} format */
  const buildAs = (format) =>
    build({
      ...(version === 2
        ? { stdin: { contents: `module.exports = require('${entry}')`, resolveDir: folder } }
        : { entryPoints: [entry] }),
      absWorkingDir: folder,
      outfile: 'library.js',
      format,
      bundle: true,
      write: false,
      metafile: true,
      logLevel: 'silent',
      define: DEFINES,
      loader: { '.css': 'empty', '.less': 'empty', '.sass': 'empty', '.scss': 'empty' },
      plugins: [sharing],
    });

  const { outputFiles, metafile } = await buildAs('cjs');
  const isModule = metafile.inputs[metafile.outputs['library.js'].entryPoint ?? '']?.format === 'esm';
  const exports = isModule ? (await buildAs('esm')).metafile.outputs['library.js'].exports : null;
  return { code: outputFiles[0].text, needs: [...needs], exports };
}

/**
 * @param {Version} version
 * @param {string} name
 * @returns {Promise<Bundle>}
 */
async function cachedBundle(version, name) {
  const key = createHash('sha256')
    .update(readFileSync(join(runtimeFolder(version), 'package-lock.json')))
    .update(readFileSync(new URL(import.meta.url)))
    .digest('hex');
  const file = join(root, '.cache/apps', key.slice(0, 12), `${encodeURIComponent(name)}.json`);
  if (existsSync(file)) return JSON.parse(readFileSync(file, 'utf8'));

  const bundled = await bundle(version, name);
  // Test files run side by side, and none may read half a bundle.
  const draft = `${file}.${randomUUID()}`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(draft, JSON.stringify(bundled));
  renameSync(draft, file);
  return bundled;
}

/** @type {Map<string, Promise<Library>>} */
const loaded = new Map();

/**
 * @param {Version} version
 * @param {string} name What an application imports, such as `vuex` or `vuetify/components`.
 */
export function library(version, name) {
  const filename = `vue${version}:${name}`;
  const loading =
    loaded.get(filename) ??
    cachedBundle(version, name).then((bundled) => ({
      ...bundled,
      script: new Script(`(function (module, exports, require) {${bundled.code}\n})`, { filename }),
    }));
  loaded.set(filename, loading);
  return loading;
}
