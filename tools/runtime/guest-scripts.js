// What a sandbox of web/runtime loads, for the pages that esbuild bundles. vtc-bench gets the same from CMake.
import { build } from 'esbuild';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const fromRoot = (/** @type {string} */ path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const runtimePackages = ['vue2', 'vue3'];

/** @returns {Promise<import('../../web/runtime/runtime.js').GuestScripts>} */
export async function guestScripts() {
  const entryPoints = [fromRoot('web/runtime/guest/main.js')];
  const { outputFiles } = await build({ entryPoints, bundle: true, minify: true, target: 'es2023', write: false });
  return {
    vue2: readFileSync(fromRoot('node_modules/vue2/dist/vue.runtime.min.js'), 'utf8'),
    vue3: readFileSync(fromRoot('node_modules/vue3/dist/vue.runtime.global.prod.js'), 'utf8'),
    harness: outputFiles[0].text,
  };
}
