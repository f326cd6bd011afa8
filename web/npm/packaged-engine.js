import { readFileSync } from 'node:fs';

import { Engine } from '../engine/engine.js';

/** The package has vtc.wasm beside its bundled scripts. */
export const packagedEngine = () =>
  new Engine(new WebAssembly.Module(readFileSync(new URL('vtc.wasm', import.meta.url))));
