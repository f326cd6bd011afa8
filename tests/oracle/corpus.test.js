import { test } from 'node:test';
import { loadCorpus } from '../../tools/oracle/cases.js';
import { bareTemplates } from '../../tools/oracle/cut.js';
import { furtherSets, mainSets, selectSets } from '../../tools/oracle/option-sets.js';
import { assertConforms } from './assert-conforms.js';

const corpus = loadCorpus();

test('the corpus files compile as they do officially', (t) => {
  assertConforms(t, corpus, mainSets);
});

test('their template blocks do too, as bare templates', (t) => {
  assertConforms(t, bareTemplates(corpus), mainSets);
});

test('their source maps decode to the official mappings', (t) => {
  assertConforms(t, corpus, selectSets('v3-source-map'));
});

test('every tenth file conforms under the further option sets', (t) => {
  const sample = corpus.filter((_, index) => index % 10 === 0);
  assertConforms(t, sample, furtherSets);
});
