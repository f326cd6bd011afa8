// What one re-render costs on the instrumented runtimes.
import { generateRenderable, renderableState } from '../generator/renderable.js';
import { mount } from './mount.js';

/**
 * @typedef {{items: number, conditions: boolean}} Scenario
 * @typedef {Record<'v2' | 'v3', import('./mount.js').Cost>} Costs
 */

export const versions = /** @type {const} */ (['v2', 'v3']);

/**
 * @param {string} template It may read what `renderableState` gives.
 * @param {Scenario} scenario
 * @returns {Promise<Costs>}
 */
export async function measure(template, scenario) {
  const component = { template, ...renderableState(scenario) };
  return { v2: await mount('v2', component).rerender({ x: 2 }), v3: await mount('v3', component).rerender({ x: 2 }) };
}

/**
 * Measures `count` different templates. It passes over the few that Vue itself cannot compile or mount.
 * @param {number} count
 * @param {number} firstSeed
 * @param {Scenario} scenario
 */
export async function measureGenerated(count, firstSeed, scenario) {
  /** @type {Map<string, Costs>} */
  const costs = new Map();
  let failures = 0;
  for (let seed = firstSeed; costs.size < count; seed++) {
    const template = generateRenderable(seed);
    try {
      costs.set(template, await measure(template, scenario));
    } catch (error) {
      if (++failures > count / 20) throw error;
    }
  }
  return costs;
}
