// Writes the seed inputs of the libFuzzer targets, from our own templates and grammar. Usage: seeds.js FOLDER
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Expander } from '../generator/expander.js';
import { generateCase, grammar } from '../generator/generate.js';
import { Random } from '../generator/random.js';
import { loadCaseLists, loadCorpus, loadEdgeCases } from '../oracle/cases.js';
import { bareTemplates } from '../oracle/cut.js';

const longestSeed = 4000;

/**
 * @template T
 * @param {number} count
 * @param {(seed: number) => T} make
 */
function several(count, make) {
  return Array.from({ length: count }, (_, seed) => make(seed));
}

/** @param {number} seed */
function generateScript(seed) {
  const random = new Random(seed);
  const start = random.pick(['«expression»', '«statements»', '«typed»', '«typedParameter»']);
  return new Expander(grammar, random, { rare: 0.4, invalid: 0 }).expand(start);
}

const cases = [
  ...loadCorpus().filter(({ name }) => !name.startsWith(join('corpus', 'real'))),
  ...loadEdgeCases(),
  ...loadCaseLists('tests/oracle/templates'),
  ...loadCaseLists('tests/oracle/regressions'),
  ...loadCaseLists('tests/fuzz/findings'),
  ...several(1000, (seed) => generateCase(seed)),
];
const files = cases.filter(({ kind }) => kind === 'vue').map(({ source }) => source);
const templates = [...cases.filter(({ kind }) => kind === 'html'), ...bareTemplates(cases)].map(({ source }) => source);

const seedsByKind = {
  templates,
  files: [...files, ...templates.map((template) => `<template>\n  ${template}\n</template>\n`)],
  scripts: [...files.flatMap((file) => /<script.*?>(.*?)<\/script>/s.exec(file)?.[1] ?? []), ...several(1000, generateScript)],
};

for (const [kind, texts] of Object.entries(seedsByKind)) {
  const folder = join(process.argv[2], kind);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  texts
    .filter((text) => text.length <= longestSeed)
    .forEach((text, index) => {
      // A fuzzer takes its options from the first byte.
      writeFileSync(join(folder, String(index)), Buffer.concat([Buffer.of(index % 256), Buffer.from(text)]));
    });
}
