// The playground that `scripts/build web` has built, in any browser.
import { compile as compileWithVue3 } from '@vue/compiler-dom';
import { join } from 'node:path';
import { projectRoot } from '../../tools/oracle/cases.js';

export const playgroundPath = join(projectRoot, 'build/web/index.html');

export const viewNames = ['Hoisting', 'Cost', 'Rewrites', 'Run', 'Differences', 'Stages', 'AST', 'Tokens'];

/** With the options that the page starts with. */
export function officialVue3(template, options = {}) {
  const defaults = { mode: 'module', prefixIdentifiers: true, hoistStatic: true, cacheHandlers: true };
  return compileWithVue3(template, { ...defaults, ...options }).code;
}
