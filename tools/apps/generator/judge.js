// Fixes many applications with one run of vtc each way, and compares what they do before and after.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { binary } from '../../oracle/vtc.js';
import { Page } from '../page.js';
import { runApplication } from '../run.js';
import { PROBE } from './probe.js';

/** @typedef {import('../bundle.js').Files} Files */

/**
 * @typedef {object} Verdict
 * @property {'invalid' | 'clean' | 'warned' | 'explained' | 'differs on Vue 3' | 'differs on Vue 2'} outcome
 *   `clean` behaves alike with no error or warning left, `warned` alike with one, and `explained` differs with one that
 *   the audit had given before. The last two are faults.
 * @property {string[]} left The rules of the errors and warnings that the safe fixes leave.
 * @property {string} [difference]
 * @property {Files} [fixed]
 */

/** @param {Verdict} verdict */
export const isFault = ({ outcome }) => outcome.startsWith('differs');

/**
 * Each application is a folder named by its position.
 * @param {Files[]} applications
 * @param {string[]} command
 */
function runVtc(applications, command) {
  const folder = mkdtempSync(join(tmpdir(), 'vtc-apps-'));
  try {
    for (const [index, files] of applications.entries()) {
      for (const [name, content] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, `${index}`, name)), { recursive: true });
        writeFileSync(join(folder, `${index}`, name), content);
      }
    }
    const options = { cwd: folder, maxBuffer: 2 ** 29 };
    const { status, stdout, stderr } = spawnSync(binary, [...command, '--format', 'jsonl', '.'], options);
    if (status !== 0 && status !== 1) throw new Error(`vtc ${command.join(' ')} failed: ${stderr}`);

    const results = applications.map((files) => ({ files: { ...files }, rules: new Set() }));
    for (const line of String(stdout).split('\n').filter(Boolean)) {
      const { file, findings = [], diff } = JSON.parse(line);
      const [index, ...path] = join(file).split('/');
      const { files, rules } = results[Number(index)];
      if (diff) files[path.join('/')] = readFileSync(join(folder, file), 'utf8');
      for (const { rule, severity } of findings) if (severity !== 'info') rules.add(rule);
    }
    return results;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** @type {Page | undefined} */
let page;

/**
 * @param {Files} files
 * @param {2 | 3} version
 */
function run(files, version) {
  if (!page) {
    page = new Page();
    // Vue ignores an event that is as old as its listener. With this clock none is, and nothing has to wait.
    page.window.eval('let now = 0; Date.now = () => ++now');
    // Vue 3 keeps its first 3 seconds of events, and so every application, for developer tools that might still come.
    page.window.__VUE_DEVTOOLS_GLOBAL_HOOK__ = { emit() {} };
  }
  return runApplication(files, version, { probe: PROBE, page, pause: 0 });
}

/**
 * @param {unknown[]} expected
 * @param {import('../run.js').Run} actual
 */
function differenceOf(expected, { seen, error }) {
  if (!seen) return error;
  if (isDeepStrictEqual(seen, expected)) return undefined;
  const index = expected.concat('').findIndex((entry, at) => entry !== seen[at]);
  return `expected ${expected[index]}\nbut saw  ${seen[index]}`;
}

/**
 * @param {Files[]} applications
 * @returns {AsyncGenerator<Verdict>} One for each, in order.
 */
export async function* judge(applications) {
  const audited = runVtc(applications, ['audit']);
  const migrated = runVtc(applications, ['fix', '--write']);
  const kept = runVtc(applications, ['fix', '--write', '--keep-vue2']);

  /**
   * @param {number} index
   * @returns {Promise<Verdict>}
   */
  async function verdictOf(index) {
    const left = [...migrated[index].rules];
    const { seen, error, warnings } = await run(applications[index], 2);
    if (!seen || warnings.length > 0) return { outcome: 'invalid', left, difference: error ?? warnings[0] };

    let fixed = kept[index].files;
    let difference = isDeepStrictEqual(fixed, applications[index])
      ? undefined
      : differenceOf(seen, await run(fixed, 2));
    if (difference) return { outcome: 'differs on Vue 2', left, difference, fixed };

    fixed = migrated[index].files;
    difference = differenceOf(seen, await run(fixed, 3));
    if (!difference) return { outcome: left.length > 0 ? 'warned' : 'clean', left };
    const isExplained = left.some((rule) => audited[index].rules.has(rule));
    return { outcome: isExplained ? 'explained' : 'differs on Vue 3', left, difference, fixed };
  }

  for (const index of applications.keys()) yield verdictOf(index);
}
