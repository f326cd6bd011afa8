// The named option sets under which vtc is compared with the official compilers.

/**
 * @typedef {object} OptionSet
 * @property {string} name
 * @property {'v2' | 'v3'} target
 * @property {Record<string, unknown>} options What vtc.yaml says, over the defaults.
 * @property {Record<string, unknown>} [officialOptions] The same in the form Vue takes, where that is not data.
 * @property {boolean} [sourceMap]
 * @property {string} [stage] Compares the syntax tree after this phase, and not the code.
 */

export const defaultOptions = {
  v2: { whitespace: 'preserve', comments: false, optimize: true },
  v3: {
    mode: 'module',
    prefixIdentifiers: true,
    hoistStatic: true,
    cacheHandlers: true,
    whitespace: 'condense',
    comments: true,
  },
};

/** One name of each binding type, then assets. The generator and the hand-written templates use these names. */
export const bindingMetadata = {
  a: 'setup-ref',
  b: 'setup-maybe-ref',
  c: 'setup-let',
  d: 'setup-const',
  e: 'setup-reactive-const',
  n: 'literal-const',
  p: 'props',
  q: 'props-aliased',
  x: 'data',
  y: 'options',
  h: 'setup-const',
  list: 'setup-ref',
  Foo: 'setup-const',
  FooBar: 'setup-maybe-ref',
  myWidget: 'setup-ref',
  Form: 'setup-let',
  Icon: 'props',
  vFocus: 'setup-const',
  vMyDir: 'setup-let',
  __propsAliases: { q: 'q-key' },
};

const plain = { mode: 'function', prefixIdentifiers: false, hoistStatic: false, cacheHandlers: false };

/**
 * @param {string} name
 * @param {OptionSet['options']} options
 * @param {Partial<OptionSet>} [rest]
 * @returns {OptionSet}
 */
function optionSet(name, options, rest) {
  return { name, target: name.startsWith('v2') ? 'v2' : 'v3', options, ...rest };
}

export const mainSets = [
  optionSet('v2', {}),
  optionSet('v2-condense', { whitespace: 'condense', comments: true }),
  optionSet('v2-unoptimized', { optimize: false }),
  optionSet('v3', {}),
  optionSet('v3-plain', plain),
  optionSet('v3-preserve', { whitespace: 'preserve', comments: false, cacheHandlers: false, scopeId: 'data-v-1' }),
];

export const furtherSets = [
  optionSet('v2-delimiters', { delimiters: ['${', '}'] }),
  optionSet('v2-no-whitespace', { preserveWhitespace: false }, { officialOptions: { whitespace: undefined } }),
  optionSet('v2-newlines', { shouldDecodeNewlines: true, comments: true }),
  optionSet('v2-href-newlines', { shouldDecodeNewlinesForHref: true, delimiters: ['[[', ']]'] }),
  optionSet('v2-bindings', { bindings: bindingMetadata }),
  optionSet('v3-source-map', {}, { sourceMap: true }),
  optionSet('v3-plain-source-map', plain, { sourceMap: true }),
  optionSet('v3-plain-hoisted', { ...plain, hoistStatic: true, runtimeGlobalName: 'Runtime' }),
  optionSet('v3-function', { mode: 'function', runtimeGlobalName: 'Runtime', delimiters: ['[[', ']]'] }),
  optionSet('v3-unhoisted', { hoistStatic: false, runtimeModuleName: '@app/vue', delimiters: ['${', '}'] }),
  optionSet('v3-wide-delimiters', { delimiters: ['«', '»'] }),
  optionSet('v3-bindings', { bindingMetadata }),
  optionSet('v3-options-api', { bindingMetadata: { ...bindingMetadata, __isScriptSetup: false } }),
  optionSet('v3-inline', { inline: true, bindingMetadata }),
  optionSet('v3-inline-ts', { inline: true, isTS: true, bindingMetadata }, { sourceMap: true }),
  optionSet('v3-ts', { isTS: true, expressionPlugins: ['typescript'] }),
  optionSet('v3-named', { filename: 'src/foo-bar.vue', optimizeImports: true }),
  optionSet('v3-hmr', { hmr: true, scopeId: 'data-v-2', slotted: false }),
  optionSet(
    'v3-custom-elements',
    { isCustomElement: ['x-*', 'my-?idget', 'Icon'] },
    { officialOptions: { isCustomElement: (/** @type {string} */ tag) => /^(x-.*|my-.idget|Icon)$/su.test(tag) } },
  ),
];

export const treeSets = [
  optionSet('v2-parsed', { comments: true }, { stage: 'parse' }),
  optionSet('v2-optimized', {}, { stage: 'optimize' }),
  optionSet('v3-parsed', {}, { stage: 'parse' }),
  optionSet('v3-transformed', {}, { stage: 'transform' }),
];

export const allSets = [...mainSets, ...furtherSets];

/**
 * @param {string} names Comma-separated set names, or the groups `main`, `further`, `all` and `trees`.
 * @param {string} [target] Keeps only this version's sets.
 */
export function selectSets(names, target) {
  const groups = new Map(Object.entries({ main: mainSets, further: furtherSets, all: allSets, trees: treeSets }));
  for (const set of [...allSets, ...treeSets]) groups.set(set.name, [set]);
  const selected = names.split(',').flatMap((name) => {
    const sets = groups.get(name);
    if (!sets) throw new Error(`unknown option set "${name}"; choose from ${[...groups.keys()].join(', ')}`);
    return sets;
  });
  return selected.filter((set) => !target || set.target === target);
}
