import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadCaseLists, loadEdgeCases } from '../../tools/oracle/cases.js';
import { compileCommand } from '../../tools/oracle/check.js';
import { allSets, furtherSets, mainSets } from '../../tools/oracle/option-sets.js';
import { withVtc } from '../../tools/oracle/vtc.js';
import { assertConforms } from './assert-conforms.js';

const edgeCases = loadEdgeCases();

test('the exact edge cases conform under every option set', (t) => {
  const exactCases = edgeCases.filter(({ exact }) => exact);
  assertConforms(t, exactCases, mainSets);
  assertConforms(t, exactCases, furtherSets, { allowDeviations: true });
});

test('the inexact edge cases give code or a diagnostic', () => {
  const inexactCases = edgeCases.filter(({ exact }) => !exact);
  withVtc(inexactCases, (run) => {
    for (const set of mainSets) {
      run(...compileCommand(set)).forEach((record, index) => {
        const answered = (record.render ?? record.code)?.includes('return') || record.errors?.length > 0;
        assert.ok(answered, `[${set.name}] ${inexactCases[index].name}: ${JSON.stringify(record)}`);
      });
    }
  });
});

test('small, odd and invalid templates conform under every option set', (t) => {
  assertConforms(t, loadCaseLists('tests/oracle/templates'), allSets, { allowDeviations: true });
});

test('mismatches that the generator once found stay fixed', (t) => {
  assertConforms(t, loadCaseLists('tests/oracle/regressions'), allSets, { allowDeviations: true });
});
