import { diagnosticsView } from '../ui/diagnostics-view.js';
import { fill, h } from '../ui/dom.js';
import { outputView, reuseLegend } from '../ui/output-view.js';
import { panel, scrollingPane } from '../ui/page.js';
import { lineAndColumn } from '../ui/source.js';
import { versionNames } from '../ui/versions.js';
import { redraw } from './pane.js';

/** @import { Diagnostic } from '../ui/records.js' */
/** @import { Version } from '../ui/versions.js' */
/** @import { Part } from './playground.js' */
/** @import { State } from './state.js' */
/** @import { Workbench } from './workbench.js' */

/** @type {(version: Version, bench: Workbench, state: State) => Diagnostic[]} Without those that a fix for Vue 3 brings. */
export function unexpectedErrors(version, bench, { expected }) {
  return bench.errors(version).filter(({ id }) => version === 'v3' || !expected.includes(id));
}

/** @type {(bench: Workbench, state: State) => HTMLElement | false} Vue 2's own message would advise undoing the fix. */
function expectedErrorsNotice(bench, { expected }) {
  const places = bench.errors('v2').flatMap((error) => (expected.includes(error.id) ? [lineAndColumn(error)] : []));
  const where = `${places.slice(0, 3).join(', ')}${places.length > 3 ? '…' : ''}`;
  const words = `The applied fix is for Vue 3 only, so Vue 2 no longer compiles this (${where}). That is expected.`;
  return places.length > 0 && h('p', { class: 'notice info' }, words);
}

/** @type {(version: Version) => Part} */
export function outputPanel(version) {
  const pane = scrollingPane();
  const messages = h('div', { class: 'pinned' });
  const heading = { title: `${versionNames[version]} output`, class: version, aside: reuseLegend() };
  return {
    element: panel(heading, messages, pane),
    draw(bench, state) {
      fill(messages);
      redraw(pane, () => {
        const errors = diagnosticsView(
          unexpectedErrors(version, bench, state),
          bench.compiledOrNothing(version).warnings,
        );
        fill(messages, version === 'v2' && expectedErrorsNotice(bench, state), errors);
        return outputView(bench.compiled(version));
      });
    },
  };
}
