import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findGeneratedMismatches, shrinkMismatch } from '../../tools/generator/differential.js';
import { generateCase } from '../../tools/generator/generate.js';
import { describeMismatches, shortestOfEachCase, summarise } from '../../tools/oracle/check.js';
import { allSets } from '../../tools/oracle/option-sets.js';

test('4,000 generated templates conform, a third of them malformed', (t) => {
  const cases = Array.from({ length: 4000 }, (_, seed) => generateCase(seed));
  const mismatches = findGeneratedMismatches(cases, allSets);
  const unexplained = shortestOfEachCase(mismatches.filter(({ deviation }) => !deviation));
  const examples = describeMismatches(unexplained.slice(0, 5).map(shrinkMismatch), 5);
  assert.equal(unexplained.length, 0, `${summarise(mismatches)}\n\n${examples}\n`);
  t.diagnostic(summarise(mismatches));
});
