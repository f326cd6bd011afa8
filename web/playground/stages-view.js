import { h } from '../ui/dom.js';
import { dropDown } from '../ui/page.js';
import { rowsView } from './rows-view.js';

/** @import { Row } from './rows-view.js' */
/** @typedef {{name: string, summary: string, rows?: Row[]}} Stage It has no rows if it changes nothing. */

/**
 * One version's tree after the chosen stage, with what that stage added marked.
 * @param {string} versionName
 * @param {Stage[]} stages
 * @param {string} chosen
 * @param {(name: string) => void} choose
 */
export function stagesView(versionName, stages, chosen, choose) {
  const at = Math.max(
    stages.findIndex(({ name }) => name === chosen),
    0,
  );
  const before = stages.slice(0, at).findLast((stage) => stage.rows);
  const after = stages.slice(at + 1).find((stage) => stage.rows);

  const choices = stages.map(({ name, rows }) => [name, `after ${name}${rows ? '' : ' (no change)'}`]);
  const menu = dropDown(`${versionName} stage`, choices, choose);
  menu.selectedIndex = at;
  /** @type {(sign: string, direction: string, target: Stage | undefined) => HTMLElement} */
  const stepButton = (sign, direction, target) => {
    const label = `${direction} change in ${versionName}`;
    return h(
      'button',
      { 'aria-label': label, 'aria-disabled': String(!target), click: () => target && choose(target.name) },
      sign,
    );
  };

  const rows = stages[at].rows ?? before?.rows ?? [];
  const marksChanges = at > 0 && stages[at].rows !== undefined;
  return h(
    'div',
    { class: 'stack stage' },
    h('div', { class: 'stepper' }, stepButton('‹', 'Previous', before), menu, stepButton('›', 'Next', after)),
    h('p', { class: 'muted' }, stages[at].summary),
    rowsView(marksChanges ? rows : rows.map(unmarked)),
  );
}

/** @param {Row} row */
function unmarked(row) {
  return { ...row, isNew: false, notes: row.notes?.map(({ text }) => ({ text })) };
}
