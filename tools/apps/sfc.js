// Turns a .vue file into modules with each version's official compiler, as its bundler plugin does.
import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { runtimeFolder } from './libraries.js';

/** @typedef {import('./libraries.js').Version} Version */
/** @typedef {{ version: Version, whitespace: 'preserve' | 'condense', read: (request: string) => string }} Setting */
/** @typedef {{ main: string, script: string, lang: string }} Modules `main` imports `script` as `FILE?script`. */

const requireFrom = {
  2: createRequire(join(runtimeFolder(2), 'package.json')),
  3: createRequire(join(runtimeFolder(3), 'package.json')),
};

/** @param {string} css */
export const styleInjection = (css) =>
  `document.head.appendChild(document.createElement('style')).textContent = ${JSON.stringify(css)};`;

/**
 * @template {{ errors?: any[] }} Result
 * @param {Result} result
 */
function withoutErrors(result) {
  const [error] = result.errors ?? [];
  if (error) throw new Error(error.message ?? error.msg ?? error);
  return result;
}

/**
 * @param {any} block
 * @param {Setting} setting
 * @returns {string}
 */
const contentOf = (block, { read }) => (block.src ? read(block.src) : block.content);

/**
 * @param {any} template
 * @param {Setting} setting
 */
function markupOf(template, setting) {
  const content = contentOf(template, setting);
  return template.lang === 'pug' ? createRequire(import.meta.url)('pug').render(content, { doctype: 'html' }) : content;
}

/**
 * There is no preprocessor here: of Sass and Less, only nesting is understood.
 * @param {any} style
 * @param {Setting} setting
 */
function cssOf(style, setting) {
  const content = contentOf(style, setting);
  return style.lang ? transformSync(content, { loader: 'css', supported: { nesting: false } }).code : content;
}

/** @param {string} tag */
const isCustomElement = (tag) => tag.startsWith('x-');

/**
 * @param {string} filename
 * @param {string} source
 * @param {Setting} setting
 * @returns {Modules}
 */
export function compileComponent(filename, source, setting) {
  const { version, whitespace } = setting;
  const sfc = requireFrom[version]('vue/compiler-sfc');
  const id = `data-v-${createHash('sha256').update(filename).digest('hex').slice(0, 8)}`;
  const descriptor =
    version === 2
      ? sfc.parse({ source, filename, sourceMap: false }) // Its loader ignores what this first pass complains of.
      : withoutErrors(sfc.parse(source, { filename, sourceMap: false, templateParseOptions: { isCustomElement } }))
          .descriptor;
  const { template, script, scriptSetup, styles } = descriptor;
  const scoped = styles.some((/** @type {any} */ style) => style.scoped);
  const compiled =
    scriptSetup || (script && !script.src && version === 3)
      ? sfc.compileScript(descriptor, { id, sourceMap: false })
      : script;

  const main = [
    `import component from ${JSON.stringify(script?.src ?? `/${filename}?script`)};`,
    `export * from ${JSON.stringify(script?.src ?? `/${filename}?script`)};`,
    `export default component;`,
    `const options = ${version === 2 ? `typeof component === 'function' ? component.options : ` : ''}component;`,
  ];
  if (template) {
    const common = { filename, source: markupOf(template, setting), transformAssetUrls: false };
    if (version === 2) {
      const isFunctional = 'functional' in template.attrs;
      const options = { isFunctional, bindings: compiled?.bindings, prettify: false, compilerOptions: { whitespace } };
      main.push(withoutErrors(sfc.compileTemplate({ ...common, ...options })).code);
      main.push(`Object.assign(options, { render, staticRenderFns, _compiled: true });`);
      if (isFunctional) main.push('options.functional = true;');
    } else {
      const slotted = descriptor.slotted;
      const compilerOptions = { bindingMetadata: compiled?.bindings, isCustomElement, whitespace, sourceMap: false };
      const { code } = withoutErrors(sfc.compileTemplate({ ...common, id, scoped, slotted, compilerOptions }));
      main.push(code.replace('export function render', 'function render'), 'options.render = render;');
    }
  }
  if (scoped) main.push(`options.${version === 2 ? '_scopeId' : '__scopeId'} = '${id}';`);
  for (const style of styles) {
    const options = { filename, id, source: cssOf(style, setting), scoped: Boolean(style.scoped) };
    main.push(styleInjection(withoutErrors(sfc.compileStyle(options)).code));
  }
  if (filename === 'src/App.vue') {
    main.push('options.beforeCreate = [function () { window.appInstance = this }].concat(options.beforeCreate ?? []);');
  }
  return {
    main: main.join('\n'),
    script: compiled?.content ?? 'export default {}',
    lang: (scriptSetup ?? script)?.lang ?? 'js',
  };
}
