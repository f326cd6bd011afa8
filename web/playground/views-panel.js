import { scrollingPane } from '../ui/page.js';
import { hideTooltip } from '../ui/tooltip.js';
import { enlargeButton, listLengthControl } from './controls.js';
import { outcomeNote } from './edit-button.js';
import { redraw, unnamedPanel } from './pane.js';
import { tryRewrite } from './rewrites-view.js';
import { RunView } from './run/run-view.js';
import { initialState } from './state.js';
import { tabList } from './tabs.js';
import { views } from './views.js';

/** @import { Actions, Part } from './playground.js' */
/** @import { Rewrite } from '../ui/records.js' */

/** @type {(actions: Actions) => Part & {measure: () => void}} */
export function viewsPanel(actions) {
  const { change } = actions;
  const pane = Object.assign(scrollingPane(), { id: 'view' });
  const tabs = tabList(views, pane, (view) => change({ view }));
  const listLength = listLengthControl((items) => change({ items }));
  const outcome = outcomeNote(actions.undo);
  const tryOut = (/** @type {Rewrite} */ rewrite) => outcome.show(tryRewrite(rewrite, actions));
  const run = new RunView(pane, actions);
  let shown = '';

  const controls = [listLength.element, enlargeButton()];
  return {
    element: unnamedPanel('views', tabs.element, controls, listLength.complaint, pane, outcome.element),
    onEdit: outcome.clear,
    measure: () => (change({ view: 'run' }), run.measure()),
    draw(bench, state) {
      const id = Object.hasOwn(views, state.view) ? state.view : initialState.view;
      if (id !== shown) pane.scrollTop = 0;
      shown = id;
      hideTooltip();
      tabs.show(id);
      listLength.show(state.items);
      listLength.element.hidden = !views[id].countsItems;
      const { render } = views[id];
      if (!render) return void run.draw();
      run.stop();
      redraw(pane, () => render(bench, state, change, tryOut));
    },
  };
}
