import assert from 'node:assert/strict';
import { test } from 'node:test';
import { compileCommand } from '../../tools/oracle/check.js';
import { compileOfficially } from '../../tools/oracle/official.js';
import { withVtc } from '../../tools/oracle/vtc.js';
import { assertConforms } from './assert-conforms.js';

/** @type {import('../../tools/oracle/cases.js').Case} */
const sample = { name: 'sample', kind: 'html', source: '<p @click="go"><b>a</b>{{ b }}</p>' };

// These four options are the only ones that Vue 3 checks against each other.
const combinations = ['module', 'function'].flatMap((mode) =>
  [true, false].flatMap((prefixIdentifiers) =>
    [true, false].flatMap((cacheHandlers) =>
      [{}, { scopeId: 'data-v-1' }].map((scope) => ({ mode, prefixIdentifiers, cacheHandlers, ...scope })),
    ),
  ),
);

for (const options of combinations) {
  /** @type {import('../../tools/oracle/option-sets.js').OptionSet} */
  const set = { name: JSON.stringify(options), target: 'v3', options };
  const official = compileOfficially(sample, set);
  if (official.status === 'compiled' && official.errors.length === 0) {
    test(`accepts ${set.name}`, (t) => assertConforms(t, [sample], [set]));
  } else {
    test(`rejects ${set.name}`, () => {
      const compile = () => withVtc([sample], (run) => run(...compileCommand(set)));
      assert.throws(compile, /was refused: .*(cacheHandlers|scopeId)/s);
    });
  }
}
