import { diagnosticsView } from '../ui/diagnostics-view.js';
import { fill, h, paged, prose } from '../ui/dom.js';
import { findingCard, workOf } from '../ui/finding-card.js';
import { withGroupedFixes } from '../ui/fix-groups.js';
import { emptyNotice, panel, scrollingPane } from '../ui/page.js';
import { plural } from '../ui/quantities.js';
import { autoMenu } from './controls.js';
import { editButton, outcomeNote } from './edit-button.js';
import { changesBetween, changesOfEdits } from './editor.js';
import { libraries } from './input-kind.js';
import { redraw } from './pane.js';
import { planView } from './plan-view.js';

/** @import { Finding, Fix } from '../ui/records.js' */
/** @import { Actions, Part } from './playground.js' */
/** @import { Workbench } from './workbench.js' */

/** @param {Finding} finding */
export function isSerious({ severity }) {
  return severity !== 'info';
}

/** @type {(findings: Finding[], bench: Workbench, apply: (fix: Fix) => void) => HTMLElement} */
function findingsView(findings, bench, apply) {
  const sourceAt = (/** @type {{file: string}} */ { file }) => (file === bench.file ? bench.source : undefined);
  const actionOf = (/** @type {Fix} */ fix) =>
    (fix.together ?? [fix]).every(({ edits }) => edits.every(sourceAt))
      ? editButton('Apply fix', () => apply(fix), fix.safe ? 'primary' : '')
      : h('span', { class: 'muted' }, prose('needs other files: use `vtc fix`'));
  const cardOf = (/** @type {Finding} */ finding) =>
    findingCard(finding, { sourceAt, action: finding.fix && actionOf(finding.fix) });
  const listOf = (/** @type {Finding[]} */ some) => {
    const list = h('ul', { class: 'cards' });
    return [list, paged(list, some, cardOf, { pageSize: 20 })];
  };
  const serious = findings.filter(isSerious);
  const notes = findings.filter((finding) => !isSerious(finding));
  const none = bench.audit().reason ? 'No findings in what could be read.' : 'Nothing here stands in the way of Vue 3.';
  const summary = h('summary', {}, `${plural(notes.length, 'note')} on differences that rarely matter`);
  return h(
    'div',
    {},
    serious.length > 0 ? listOf(serious) : emptyNotice(none),
    notes.length > 0 && h('details', { class: 'minor' }, summary, listOf(notes)),
  );
}

/** @param {Workbench} bench What the audit could not read, such as a script with a syntax error. */
function unreadNotice(bench) {
  const { reason, start } = bench.audit();
  if (!reason) return undefined;
  return start
    ? diagnosticsView([{ id: 'unread', message: reason, start, end: start }])
    : h('p', { class: 'notice warning' }, prose(reason));
}

/** @type {(actions: Actions) => Part} */
export function findingsPanel({ change, edit, undo, bench: currentBench }) {
  const pane = scrollingPane();
  const unread = h('div', { class: 'pinned' });
  const outcome = outcomeNote(undo);
  const library = autoMenu('UI library', { none: { name: 'no library' }, ...libraries }, (name) =>
    change({ library: name }),
  );
  const fixAll = editButton('Apply all safe fixes', applySafeFixes);

  /** @param {Fix} fix */
  function applyFix({ together, edits, description, runsOnVue2 }) {
    edit(changesOfEdits(together?.flatMap((each) => each.edits) ?? edits), { runsOnVue2 });
    outcome.show([
      'Applied: ',
      ...prose(description),
      '.',
      !runsOnVue2 && h('b', {}, ' The result is for Vue 3 only.'),
    ]);
  }

  function applySafeFixes() {
    const bench = currentBench();
    const { text, fixed, withheld } = bench.fixSafely();
    if (text === bench.source.text) {
      return outcome.show(
        prose(
          `Nothing was applied: ${withheld[0]?.reason ?? 'these fixes delete code, so apply each by its own button'}.`,
        ),
        false,
      );
    }
    const forVue3 = fixed.filter(({ runsOnVue2 }) => !runsOnVue2).length;
    edit(changesBetween(bench.source.text, text), { runsOnVue2: forVue3 === 0 });
    const count = fixed.length === 1 ? '1 safe fix' : `${fixed.length} safe fixes`;
    outcome.show([`Applied ${count}.`, forVue3 > 0 && h('b', {}, ' The result is for Vue 3 only.')]);
  }

  const heading = { title: 'Findings', class: 'findings', aside: [library.element, fixAll] };
  return {
    element: panel(heading, unread, pane, outcome.element),
    onEdit: outcome.clear,
    draw(bench, state) {
      library.show(state.library, bench.libraries.length > 0 ? bench.libraries : ['none']);
      fixAll.hidden = library.element.hidden = bench.holds === 'Packages';
      redraw(pane, () => {
        fill(unread, unreadNotice(bench));
        if (bench.holds === 'Packages') return planView(bench.plan());
        const findings = withGroupedFixes(bench.audit().findings ?? []);
        fixAll.disabled = !findings.some((finding) => workOf(finding) === 'safe');
        return findingsView(findings, bench, applyFix);
      });
    },
  };
}
