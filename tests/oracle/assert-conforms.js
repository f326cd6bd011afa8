import assert from 'node:assert/strict';
import { describeMismatches, findMismatches, summarise } from '../../tools/oracle/check.js';

/**
 * Fails with the first differing bytes of the shortest mismatches.
 * @param {import('node:test').TestContext} context
 * @param {import('../../tools/oracle/cases.js').Case[]} cases
 * @param {import('../../tools/oracle/option-sets.js').OptionSet[]} sets
 * @param {{allowDeviations?: boolean}} [options]
 */
export function assertConforms(context, cases, sets, { allowDeviations = false } = {}) {
  assert.ok(cases.length > 0, 'there are no templates to compare');
  const mismatches = findMismatches(cases, sets);
  const summary = `${cases.length} templates under ${sets.length} option sets: ${summarise(mismatches)}`;
  const failures = mismatches.filter(({ deviation }) => !(allowDeviations && deviation));
  assert.ok(failures.length === 0, `${summary}\n\n${describeMismatches(failures, 20)}\n`);
  context.diagnostic(summary);
}
