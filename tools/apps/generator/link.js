// Joins a generated application's modules without a bundler, which would take longer than running it does. Their imports
// and exports each start a line.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { transformSync } from 'esbuild';
import { resolveFile, startsWithNewVue } from '../bundle.js';
import { library } from '../libraries.js';
import { compileComponent } from '../sfc.js';

const PRODUCTION_BUILDS = { 2: 'vue/dist/vue.runtime.common.prod.js', 3: 'vue/dist/vue.runtime.esm-browser.prod.js' };

const STAND_IN = transformSync(readFileSync(new URL('../browser/stand-in-vue.js', import.meta.url), 'utf8'), {
  format: 'cjs',
}).code.replaceAll('require(', 'requireLibrary(');

const LOADER = `const loaded = {};
  const load = (name) => {
    if (name === 'vue' && !modules.vue) return { default: requireLibrary(name), __proto__: requireLibrary(name) };
    if (!loaded[name]) modules[name]((loaded[name] = { exports: {} }));
    return loaded[name].exports;
  };
  load('src/main.js');`;

/**
 * @param {string} source
 * @param {(request: string) => string} resolve
 */
function asFunction(source, resolve) {
  /** @type {string[]} */
  const names = [];
  const body = source
    .replace(
      /^import (?:\* as (\w+)|(\w*),? ?(?:\{([^}]*)\})?) from ['"](.+)['"]/gm,
      (_, all, first, named, request) => {
        const bindings = [first && `default: ${first}`, named?.replaceAll(' as ', ': ')].filter(Boolean);
        return `const ${all ?? `{ ${bindings} }`} = load('${resolve(request)}');`;
      },
    )
    .replace(/^export \* .*/m, '')
    .replace(/^export default /m, ';module.exports.default = ')
    .replace(/^export (const|function) (\w+)/gm, (_, keyword, name) => (names.push(name), `${keyword} ${name}`));
  return `(module) => {${body}\n;Object.assign(module.exports, { ${names} })}`;
}

/** @type {typeof import('../bundle.js').bundleApplication} */
export async function linkApplication(files, version) {
  const modules = version === 3 && startsWithNewVue(files) ? [`vue: (module) => {${STAND_IN}}`] : [];
  for (const [name, content] of Object.entries(files)) {
    /** @param {string} request */
    const resolve = (request) =>
      request === 'vue' ? request : request.endsWith('?script') ? request.slice(1) : resolveFile(files, request, name);
    if (posix.extname(name) === '.js') modules.push(`'${name}': ${asFunction(content, resolve)}`);
    if (posix.extname(name) !== '.vue') continue;
    const { main, script } = compileComponent(name, content, { version, whitespace: 'condense', read: resolve });
    modules.push(`'${name}': ${asFunction(main, resolve)}`, `'${name}?script': ${asFunction(script, resolve)}`);
  }
  const libraries = new Map([['vue', await library(version, PRODUCTION_BUILDS[version])]]);
  return { code: `const modules = {${modules.join(',\n')}};\n${LOADER}`, libraries };
}
