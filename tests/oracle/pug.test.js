// The Pug reader against the `pug` package, as a Vue build calls it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generatePug } from '../../tools/generator/pug.js';
import { comparePug } from '../../tools/oracle/pug.js';

const inFile = (pug) => `<template lang="pug">${pug}</template>\n`;

function assertAgrees(sources, leastCompiled) {
  const { compiled, mismatches } = comparePug(sources);
  mismatches.sort((left, right) => left.source.length - right.source.length);
  assert.deepEqual(mismatches.slice(0, 3), []);
  assert.ok(compiled >= leastCompiled, `only ${compiled} were compiled`);
}

test('800 generated templates give the HTML of the pug package, or an error where it does', () => {
  const sources = Array.from({ length: 800 }, (_, seed) => ({ kind: 'pug', source: generatePug(seed) }));
  assertAgrees(sources, 600);
});

test('a block gives the same indented as a whole, with CRLF, and after a byte-order mark', () => {
  const sources = Array.from({ length: 300 }, (_, index) => {
    const file = inFile(generatePug(4 * index, index % 3));
    return { kind: 'vue', source: index % 2 === 0 ? file : `\ufeff${file.replaceAll('\n', '\r\n')}` };
  });
  assertAgrees(sources, 150);
});
