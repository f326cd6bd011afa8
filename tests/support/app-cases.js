// Reads cases that are whole applications, and checks what they expect. The formats are in tests/cases/README.md.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { pinnedPackages } from '../../tools/apps/libraries.js';
import { runApplication } from '../../tools/apps/run.js';
import { auditProject, fixProject } from './audit.js';

const MAIN = `import Vue from 'vue'
import App from './App.vue'

new Vue({ render: h => h(App) }).$mount('#app')
`;

/** Adds the usual entry, and a package.json with the libraries that the files import, where they are missing. */
export function withDefaultFiles(files) {
  const sources = Object.values(files).join('\n');
  const used = Object.entries(pinnedPackages(2))
    .filter(([name]) => name === 'vue' || new RegExp(`['"]${name}['"/]`).test(sources))
    .map(([name, version]) => [name, `^${version}`]);
  return {
    'package.json': `${JSON.stringify({ private: true, dependencies: Object.fromEntries(used) }, null, 2)}\n`,
    ...(!('src/main.ts' in files) && { 'src/main.js': MAIN }),
    ...files,
  };
}

/** The cases of tests/cases/apps.json on one topic. */
export const sharedCases = (topic) =>
  JSON.parse(readFileSync(new URL('../cases/apps.json', import.meta.url), 'utf8')).filter((c) => c.topic === topic);

/** The sections of `text` that each follow a line of `marker` and a name, and what precedes the first. */
function sectionsOf(text, marker) {
  const [head, ...parts] = text.split(new RegExp(`^${marker} (.+)\n`, 'm'));
  return [head, parts.flatMap((name, index) => (index % 2 === 0 ? [[name, parts[index + 1]]] : []))];
}

function parseCase(id, text) {
  const [head, sections] = sectionsOf(text, '---');
  const fields = head.split('\n').filter((line) => line && !line.startsWith('#'));
  const { expect, cause, probe, entry, ...unknown } = Object.fromEntries(
    fields.map((line) => line.split(/: (.*)/).slice(0, 2)),
  );
  assert.deepEqual(unknown, {}, `${id} has unknown fields`);
  const { probe: longProbe, ...files } = Object.fromEntries(
    sections.map(([name, body]) => [name, `${body.trimEnd()}\n`]),
  );
  return {
    id,
    expect,
    cause: cause?.split(/, */),
    probe: longProbe ?? probe,
    standInEntry: entry !== 'own',
    files: withDefaultFiles(files),
  };
}

/** The cases of every file in tests/apps/cases/FOLDER. */
export function readCases(folder) {
  const url = new URL(`../apps/cases/${folder}/`, import.meta.url);
  return readdirSync(url).flatMap((name) => {
    const [, cases] = sectionsOf(readFileSync(new URL(name, url), 'utf8'), '===');
    return cases.map(([id, text]) => parseCase(id, text));
  });
}

const problemsOf = (files) => auditProject(files).filter(({ severity }) => severity !== 'info');

// Nearly every application draws a finding about how it starts, which tells nothing about another cause.
const isAbout = (cause, { rule, file }) => (cause ? cause.includes(rule) : !/^src\/main\.[jt]s$/.test(file));

function isStillTold(files, cause) {
  const before = problemsOf(files).filter((finding) => isAbout(cause, finding));
  return problemsOf(fixProject(files)).some((left) =>
    before.some(({ rule, file }) => rule === left.rule && file === left.file),
  );
}

/** Asserts that a case meets its `expect`. */
export async function checkCase({ files, probe, expect, cause, vue2, standInEntry }) {
  const run = (project, version) => runApplication(project, version, { probe, standInEntry });
  const { seen, error } = await run(files, 2);
  assert.equal(error, undefined, `it fails on Vue 2: ${error}`);
  if (vue2) assert.deepEqual(seen, JSON.parse(vue2), 'Vue 2 gives the recorded observation');

  /** What is wrong with `project` on that version, or nothing. */
  async function faultOf(project, version) {
    const result = await run(project, version);
    if (isDeepStrictEqual(result.seen, seen)) return undefined;
    const changed = Object.entries(project).filter(([name, content]) => files[name] !== content);
    return [
      `Vue ${version} gives ${result.error ?? JSON.stringify(result.seen)} in place of ${JSON.stringify(seen)}`,
      ...result.warnings.slice(0, 3),
      ...changed.map(([name, content]) => `--- ${name}\n${content}`),
    ].join('\n');
  }

  if (expect === 'safe' || expect === 'same') {
    const fault = await faultOf(fixProject(files), 3);
    assert.ok(!fault, `after the safe fixes, ${fault}`);
    const left = problemsOf(expect === 'same' ? files : fixProject(files)).filter((f) => isAbout(cause, f));
    assert.deepEqual(
      left.map(({ rule, message }) => `${rule}: ${message}`),
      [],
    );
  } else {
    assert.match(expect, /^(restored|told)$/);
    const fault = await faultOf(fixProject(files, '--unsafe'), 3);
    if (expect === 'restored') assert.ok(!fault, `after all fixes, ${fault}`);
    else assert.ok(!fault || isStillTold(files, cause), `no finding is left to tell that ${fault}`);
  }

  const kept = fixProject(files, '--keep-vue2');
  const fault = !isDeepStrictEqual(kept, files) && (await faultOf(kept, 2));
  assert.ok(!fault, `after --keep-vue2, ${fault}`);
}

/** Declares a test for each case. `overrides` are fields for all of them, such as `standInEntry: false`. */
export function testCases(cases, overrides = {}) {
  for (const one of cases) test(`${one.id}: ${one.expect}`, () => checkCase({ ...one, ...overrides }));
}
