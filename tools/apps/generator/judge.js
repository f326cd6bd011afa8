// Fixes many applications with one run of vtc each way, and compares what they do before and after.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { binary } from '../../oracle/vtc.js';
import { Page } from '../page.js';
import { runApplication } from '../run.js';
import { linkApplication } from './link.js';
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

// Their fixes are unsafe, and a stand-in does their work. They would explain any difference, so they explain none.
const ENTRY_RULES = ['new-vue', 'global-api'];

/** @param {Verdict} verdict */
export const isFault = ({ outcome }) => outcome.startsWith('differs');

/**
 * Gives each application's files after the command, and the rules of its errors and warnings. The folder is as before.
 * @param {string} folder It holds each application under its position.
 * @param {Files[]} applications
 * @param {string[]} command
 */
function runVtc(folder, applications, command) {
  const options = { cwd: folder, maxBuffer: 2 ** 29 };
  const { status, stdout, stderr } = spawnSync(binary, [...command, '--format', 'jsonl', '.'], options);
  if (status !== 0 && status !== 1) throw new Error(`vtc ${command.join(' ')} failed: ${stderr}`);

  const results = applications.map((files) => ({ files: { ...files }, rules: new Set() }));
  for (const line of String(stdout).split('\n').filter(Boolean)) {
    const { file, findings = [], diff } = JSON.parse(line);
    const [index, ...path] = join(file).split('/');
    const [{ files, rules }, name] = [results[Number(index)], path.join('/')];
    for (const { rule, severity } of findings) if (severity !== 'info' && !ENTRY_RULES.includes(rule)) rules.add(rule);
    if (!diff) continue;
    const original = files[name];
    files[name] = readFileSync(join(folder, file), 'utf8');
    if (original === undefined) rmSync(join(folder, file));
    else writeFileSync(join(folder, file), original);
  }
  return results;
}

/** @param {Files[]} applications */
function auditAndFix(applications) {
  const folder = mkdtempSync(join(tmpdir(), 'vtc-apps-'));
  try {
    for (const [index, files] of applications.entries()) {
      mkdirSync(join(folder, `${index}/src`), { recursive: true });
      for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, `${index}`, name), content);
    }
    const commands = [['audit'], ['fix', '--write'], ['fix', '--write', '--keep-vue2']];
    return commands.map((command) => runVtc(folder, applications, command));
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
  }
  return runApplication(files, version, { probe: PROBE, bundle: linkApplication, page, pause: 0 });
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
  const [audited, migrated, kept] = auditAndFix(applications);

  /**
   * @param {number} index
   * @returns {Promise<Verdict>}
   */
  async function verdictOf(index) {
    const left = [...migrated[index].rules];
    const { seen, error } = await run(applications[index], 2);
    if (!seen) return { outcome: 'invalid', left, difference: error };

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
