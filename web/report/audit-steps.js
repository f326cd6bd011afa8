// Where to start: the work in the order in which it is best done, with the commands for this project.
import { h, prose } from '../ui/dom.js';
import { workOf } from '../ui/finding-card.js';
import { copyButton, panel } from '../ui/page.js';
import { plural } from '../ui/quantities.js';

/** @import { ListedFinding } from './audit-findings.js' */
/** @import { AuditReport } from './report.js' */
/** @typedef {{title: string, text: string, shows: Record<string, string>, flags?: string[]}} Step */

/** @type {Step[]} */
const migrationSteps = [
  {
    title: 'Ship what runs on Vue 2',
    text: 'These safe fixes can be released today, on Vue 2.7.',
    shows: { work: 'safe', runs: 'v2' },
    flags: ['--write', '--keep-vue2'],
  },
  {
    title: 'Apply the safe fixes for Vue 3',
    text: 'Do this on the branch that switches, before `package.json` changes.',
    shows: { work: 'safe', runs: 'v3' },
    flags: ['--write'],
  },
  {
    title: 'Review the unsafe fixes',
    text: 'This prints them as a patch, with what each assumes. Add `--write` to apply it.',
    shows: { work: 'unsafe' },
    flags: ['--unsafe'],
  },
  { title: 'Do the rest by hand', text: 'Each card says what to write instead.', shows: { work: 'manual' } },
];

/** @param {string} word For a POSIX shell. */
function shellWord(word) {
  return /^[\p{L}\p{N}_./=:@,+-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** @param {string} path */
function operandOf(path) {
  return path === '-' ? 'FILE' : path.replace(/^-/, './-');
}

/** @param {string[]} words After `vtc`. */
function commandBox(words) {
  const command = ['vtc', ...words].map(shellWord).join(' ');
  return h(
    'div',
    { class: 'command' },
    h('code', {}, command),
    copyButton('Copy', () => command),
  );
}

/** @type {(report: AuditReport, flags: string[]) => HTMLElement} */
function fixCommand({ paths, fixFlags, needsForce }, flags) {
  return commandBox(['fix', ...flags, ...(needsForce ? ['--force'] : []), ...fixFlags, ...paths.map(operandOf)]);
}

/** @param {AuditReport} report `vtc migrate` takes one folder, and finds the application around it. */
function planRow({ paths: [path, ...others], files }) {
  const isFolder = others.length === 0 && !files.some(({ file }) => file === path) && path !== '-';
  const text = 'The audit reads sources. The plan adds packages and build settings, and `--write` makes the switch.';
  const words = h('div', {}, h('h3', {}, 'The whole move'), h('p', {}, prose(text)));
  return h('div', { class: 'beyond-steps' }, words, commandBox(['migrate', ...(isFolder ? [operandOf(path)] : [])]));
}

/** @param {ListedFinding} finding */
export function versionsRunningFix({ fix }) {
  return fix ? [fix.runsOnVue2 ? 'v2' : 'v3'] : [];
}

/** @type {(report: AuditReport, findings: ListedFinding[], show: (filters: Step['shows']) => void) => HTMLElement} */
export function firstStepsPanel(report, findings, show) {
  const itemOf = (/** @type {Step} */ { title, text, shows, flags }) => {
    const { length } = findings.filter(
      (finding) => workOf(finding) === shows.work && (!shows.runs || versionsRunningFix(finding).includes(shows.runs)),
    );
    const count = h('button', { class: 'link', click: () => show(shows) }, plural(length, 'finding'));
    const words = h('div', {}, h('h3', {}, title), h('p', {}, count, '. ', prose(text)));
    return length > 0 && h('li', {}, words, flags && fixCommand(report, flags));
  };
  return panel({ title: 'Where to start' }, h('ol', { class: 'steps' }, migrationSteps.map(itemOf)), planRow(report));
}
