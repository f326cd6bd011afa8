// What the text in the editor is, and which UI libraries it uses.

/** @type {Record<string, {name: string, file: string, holds: 'Template' | 'Script' | 'Packages'}>} */
export const inputKinds = {
  html: { name: 'template', file: 'template.html', holds: 'Template' },
  vue: { name: '.vue file', file: 'App.vue', holds: 'Template' },
  js: { name: 'script', file: 'main.js', holds: 'Script' },
  ts: { name: '.ts file', file: 'main.ts', holds: 'Script' },
  package: { name: 'package.json', file: 'package.json', holds: 'Packages' },
};

/** @type {Record<string, {name: string, version: string, tags: RegExp}>} By their packages. */
export const libraries = {
  'element-ui': { name: 'Element UI', version: '^2.15.14', tags: /<(?:el-[a-z]|El[A-Z])/ },
  vuetify: { name: 'Vuetify', version: '^2.7.2', tags: /<(?:v-[a-z]|V[A-Z][a-z])/ },
  'ant-design-vue': { name: 'Ant Design Vue', version: '^1.7.8', tags: /<(?:a-[a-z]|A[A-Z][a-z])/ },
};

/** @param {string} text */
export function detectLibraries(text) {
  return Object.keys(libraries).filter(
    (name) => libraries[name].tags.test(text) || text.includes(`from '${name}`) || text.includes(`from "${name}`),
  );
}

/** @type {(text: string, name: string, from: number) => number} Past its end tag, or at the text's end. */
function endOfElement(text, name, from) {
  const tags = new RegExp(`<(/?)${name}(?![\\w-])`, 'gi');
  tags.lastIndex = from;
  for (let depth = 1; depth > 0;) {
    const tag = tags.exec(text);
    if (!tag) return text.length;
    depth += tag[1] ? -1 : 1;
  }
  return tags.lastIndex;
}

/** @param {string} text The start tags that lie in no other element. */
function* outerTags(text) {
  const markup = /<!--[^]*?(?:-->|$)|<([a-z][\w-]*)((?:"[^"]*"?|'[^']*'?|[^>"']+)*)>?/gi;
  for (let match; (match = markup.exec(text));) {
    const [, name, attributes] = match;
    if (!name) continue;
    yield { name: name.toLowerCase(), attributes: attributes.replace(/"[^"]*"|'[^']*'/g, '') };
    if (!attributes.endsWith('/')) markup.lastIndex = endOfElement(text, name, markup.lastIndex);
  }
}

/** @param {string} name */
function isHtmlElement(name) {
  return !name.includes('-') && !(document.createElement(name) instanceof HTMLUnknownElement);
}

/** @param {string} text Whether it is made of blocks. Custom ones, such as `<route>`, may come first. */
function hasBlocks(text) {
  for (const { name, attributes } of outerTags(text)) {
    if (name === 'script' || name === 'style') return true;
    // A `<template>` with a directive or a slot is part of a template.
    if (name === 'template' ? !/\s(?:v-|[:@#]|slot\b|scope\b)/i.test(attributes) : isHtmlElement(name)) {
      return name === 'template';
    }
  }
  return false;
}

const scriptOpening =
  /^\s*(?:\/[/*]|['"]use |(?:import|export|const|let|var|function|class)\s|new Vue\b|Vue\.|module\.)/;

/** @param {string} text A key of `inputKinds`. */
export function detectInputKind(text) {
  if (/^\s*\{\s*"/.test(text)) return 'package';
  return scriptOpening.test(text) ? 'js' : hasBlocks(text) ? 'vue' : 'html';
}
