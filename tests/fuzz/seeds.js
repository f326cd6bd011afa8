// The inputs that the libFuzzer targets start from: our own templates, cases and grammar.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Expander } from '../../tools/generator/expander.js';
import { generateCase, grammar } from '../../tools/generator/generate.js';
import { generatePug } from '../../tools/generator/pug.js';
import { Random } from '../../tools/generator/random.js';
import { loadCaseLists, loadCorpus, loadEdgeCases } from '../../tools/oracle/cases.js';
import { bareTemplates } from '../../tools/oracle/cut.js';
import { caseProject, differences } from '../support/case-project.js';
import { parseRecords, runProgram } from '../support/run-vtc.js';

const longestSeed = 4000;

/** The kind of input that each target takes. */
export const seedKinds = {
  tokenizer: 'templates',
  splitter: 'files',
  pug: 'pug',
  script: 'scripts',
  v2: 'templates',
  v3: 'templates',
  views: 'files',
  audit: 'files',
  fixer: 'files',
};

function generateScript(seed) {
  const random = new Random(seed);
  const start = random.pick(['«expression»', '«statements»', '«typed»', '«typedParameter»']);
  return new Expander(grammar, random, { rare: 0.4, invalid: 0 }).expand(start);
}

/** In the form that project_host.h reads: App.vue, then each other file after a form feed and its name. */
function projectSeeds(vtc) {
  const fromCases = differences.map((testCase) => {
    const { 'App.vue': app, ...others } = caseProject(testCase);
    return (
      app +
      Object.entries(others)
        .map(([name, text]) => `\f${name}\n${text}`)
        .join('')
    );
  });
  const fromRules = parseRecords(runProgram(vtc, ['rules', '--format', 'jsonl']).stdout).map(
    ({ example: { before } }) =>
      /<script|^<template/.test(before)
        ? before.replace(/^<!-- (\S+\.\w+) -->$/gm, '\f$1')
        : `<template>${before}</template>`,
  );
  return [...fromCases, ...fromRules];
}

function seedTexts(vtc, generatedCount) {
  const seeds = Array.from({ length: generatedCount }, (_, seed) => seed);
  const cases = [
    ...loadCorpus().filter(({ name }) => !name.startsWith(join('corpus', 'real'))),
    ...loadEdgeCases(),
    ...loadCaseLists('tests/oracle/templates'),
    ...loadCaseLists('tests/oracle/regressions'),
    ...loadCaseLists('tests/fuzz/findings'),
    ...seeds.map((seed) => generateCase(seed)),
  ];
  const files = cases.filter(({ kind }) => kind === 'vue').map(({ source }) => source);
  const templates = [...cases.filter(({ kind }) => kind === 'html'), ...bareTemplates(cases)].map(
    ({ source }) => source,
  );
  const pug = seeds.map((seed) => generatePug(seed));
  return {
    templates,
    pug,
    files: [
      ...projectSeeds(vtc),
      ...files,
      ...pug.slice(0, 100).map((text) => `<template lang="pug">${text}</template>`),
      ...templates.map((template) => `<template>\n  ${template}\n</template>\n`),
    ],
    scripts: [
      ...files.flatMap((file) => /<script.*?>(.*?)<\/script>/s.exec(file)?.[1] ?? []),
      ...seeds.map(generateScript),
    ],
  };
}

/** Writes a folder for each kind of input into `build`/seeds. */
export function writeSeeds(build, generatedCount) {
  for (const [kind, texts] of Object.entries(seedTexts(join(build, 'bin/vtc'), generatedCount))) {
    const folder = join(build, 'seeds', kind);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    for (const [index, text] of texts.filter(({ length }) => length <= longestSeed).entries()) {
      // A target takes its options from the first byte.
      writeFileSync(join(folder, String(index)), Buffer.concat([Buffer.of(index % 256), Buffer.from(text)]));
    }
  }
}
