// Compiles a project's styles with the real Sass, as Vue CLI does before and after the switch.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runtimeFolder } from '../../tools/apps/libraries.js';
import { project } from './run-vtc.js';

const require = createRequire(import.meta.url);

function fileOf(request, folder, version) {
  if (request.startsWith('@/')) return join(folder, 'src', request.slice(2));
  const [, path] = /^~?vuetify\/(.+)/.exec(request) ?? [];
  const vuetify = join(runtimeFolder(version), 'node_modules/vuetify');
  return path && join(vuetify, require(join(vuetify, 'package.json')).exports?.[`./${path}`]?.sass ?? path);
}

/** The CSS of one of the `files`, or of the style blocks of a component among them. */
export function compileSass(files, name, version) {
  const sass = require('sass');
  const { folder } = project(files);
  const { parse } = createRequire(join(runtimeFolder(version), 'any.js'))('vue/compiler-sfc');
  const blocksOf = (source) => (version === 2 ? parse({ source }) : parse(source).descriptor).styles;
  const blocks = name.endsWith('.vue') ? blocksOf(files[name]) : [{ content: files[name], lang: name.slice(-4) }];
  const variables = Object.keys(files).find((path) => /\/variables\.s[ac]ss$/.test(path));
  // What vue-cli-plugin-vuetify does on Vue 2.
  const prepended = version === 2 && variables ? [variables.replace('src', '@'), 'vuetify/src/styles/styles.sass'] : [];
  const findFileUrl = (request) => {
    const file = fileOf(request, folder, version);
    return file ? pathToFileURL(file) : null;
  };
  return blocks
    .map(({ content, lang }) => {
      const imports = prepended.map((request) => `@import '${request}'${lang === 'sass' ? '' : ';'}\n`);
      return sass.compileString(imports.join('') + content, {
        syntax: lang === 'sass' ? 'indented' : 'scss',
        url: pathToFileURL(join(folder, name)),
        importers: [{ findFileUrl }],
        logger: sass.Logger.silent,
      }).css;
    })
    .join('\n');
}

/** The CSS of src/App.vue, or `throws` and why. */
export function observeSass(files, version) {
  try {
    return compileSass(files, 'src/App.vue', version);
  } catch (error) {
    return `throws: ${error.message}`;
  }
}
