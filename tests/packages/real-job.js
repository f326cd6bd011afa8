// What each installed form of vtc has to do, far from the checkout.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot } from '../../tools/oracle/cases.js';
import { compileOfficially } from '../../tools/oracle/official.js';
import { scratchFolder, writeProject } from '../support/project-files.js';

export const component = `<template>
  <ul><li v-for="item in items" :key="item.id">{{ item.price | euro }}</li></ul>
</template>
`;

const officialCode = (target) => compileOfficially({ kind: 'vue', source: component }, { target, options: {} }).code;
export const official = { render: officialCode('v2').render, code: officialCode('v3').code };

export const newProject = () => writeProject(scratchFolder(), { 'src/List.vue': component });

/** Throws, with what the program printed, unless it succeeds. */
export const outputOf = (program, args, options) =>
  execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe', ...options });

/** The one file of build/packages with this ending. */
export function packageFile(ending) {
  const folder = join(projectRoot, 'build/packages');
  const names = readdirSync(folder).filter((name) => name.endsWith(ending));
  assert.equal(names.length, 1);
  return join(folder, names[0]);
}

export function assertCompilesAndAudits(vtc) {
  const cwd = newProject();
  const [v2, v3] = outputOf(vtc, ['compile', '--format', 'jsonl', 'src'], { cwd }).trim().split('\n').map(JSON.parse);
  assert.deepEqual({ render: v2.render, code: v3.code }, official);

  const audit = spawnSync(vtc, ['audit', '--format', 'github', 'src'], { cwd, encoding: 'utf8' });
  assert.equal(audit.status, 1);
  assert.match(audit.stdout, /^::error file=src\/List\.vue,line=2,.*filter/m);
}
