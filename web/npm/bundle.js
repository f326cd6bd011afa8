// Lays out the npm package. Usage: node web/npm/bundle.js VTC_WASM FOLDER
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

import { build } from 'esbuild';

import { loadEngine } from '../engine/engine.js';
import { runInMemory } from '../engine/memory-host.js';

const [wasmPath, folder] = process.argv.slice(2);
const here = (/** @type {string} */ path) => fileURLToPath(new URL(path, import.meta.url));

// The package depends on nothing, so installing it downloads nothing.
await build({
  entryPoints: [here('index.js'), here('vtc.js')],
  outdir: folder,
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  // Its build for Node is CommonJS, which cannot be bundled into a module.
  alias: { yaml: here('../../node_modules/yaml/browser/index.js') },
  preserveSymlinks: true,
});

copyFileSync(wasmPath, join(folder, 'vtc.wasm'));
copyFileSync(here('types.d.ts'), join(folder, 'index.d.ts'));
copyFileSync(here('README.md'), join(folder, 'README.md'));
copyFileSync(here('../../LICENSE'), join(folder, 'LICENSE'));

mkdirSync(join(folder, 'licenses'), { recursive: true });
copyFileSync(here('../../node_modules/yaml/LICENSE'), join(folder, 'licenses/yaml'));
for (const library of ['libc++-14-dev-wasm32', 'libdtl-dev', 'libutfcpp-dev', 'rapidjson-dev', 'wasi-libc']) {
  const licence = `/usr/share/doc/${library}/copyright`;
  if (existsSync(licence)) copyFileSync(licence, join(folder, 'licenses', library));
}

const [, version] = runInMemory(await loadEngine(readFileSync(wasmPath)), '--version', {}).output.split(/\s/);
const manifest = {
  name: 'vtc',
  version,
  description: 'Compile Vue templates the Vue 2 way and the Vue 3 way; diff, audit, fix and explain them',
  keywords: ['vue', 'vue2', 'vue3', 'migration', 'template', 'compiler'],
  license: 'MIT',
  type: 'module',
  engines: { node: '>=20' },
  bin: { vtc: 'vtc.js' },
  types: 'index.d.ts',
  exports: { '.': { types: './index.d.ts', default: './index.js' }, './package.json': './package.json' },
};
writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
