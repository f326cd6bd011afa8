// The one view that runs the text, and only when a button is pressed. Unlike the others it is not made anew for each
// state, since a frame that is moved starts over.
import { onNavigation, rewriteAddress } from '../../ui/address.js';
import { fill, h } from '../../ui/dom.js';
import { dropDown } from '../../ui/page.js';
import { versions } from '../../ui/versions.js';
import { redraw } from '../pane.js';
import { dataEditor } from './data-editor.js';
import { Experiment } from './experiment.js';
import { Preview } from './preview.js';
import { Stopwatch } from './stopwatch.js';

/** @import { Plan } from '../../runtime/runtime.js' */
/** @import { Actions } from '../playground.js' */

export class RunView {
  #pane;
  #actions;
  #lesson = '';
  #previews = versions.map((version) => new Preview(version));
  #stopwatch = new Stopwatch();
  #data = dataEditor((data) => this.#actions.change({ data }));
  #changes = dropDown('What an update changes', [], (changes) => this.#actions.change({ changes }));
  #runButton = h('button', { class: 'primary', click: () => this.#run() }, 'Run');
  #measureButton = h('button', { click: () => this.measure() }, 'Measure');
  #stopButton = h('button', { class: 'stop', click: () => (this.stop(), this.#runButton.focus()) }, 'Stop');
  #element = h(
    'div',
    { class: 'run stack inset' },
    h('div', { class: 'toolbar' }, this.#runButton, this.#measureButton, this.#changes, this.#stopButton),
    this.#stopwatch.element,
    h('div', { class: 'run-columns' }, [this.#data.element, ...this.#previews.map(({ element }) => element)]),
  );

  /**
   * @param {HTMLElement} pane
   * @param {Actions} actions
   */
  constructor(pane, actions) {
    this.#pane = pane;
    this.#actions = actions;
    onNavigation(() => this.stop());
  }

  /** @returns {Plan | undefined} What the buttons would run. */
  draw() {
    const state = this.#actions.state();
    if (state.lesson !== this.#lesson) this.stop();
    this.#lesson = state.lesson;
    /** @type {Experiment} */
    let experiment;
    try {
      experiment = new Experiment(this.#actions.bench(), state);
    } catch (error) {
      this.stop();
      return void redraw(this.#pane, () => {
        throw error;
      });
    }
    if (!this.#pane.contains(this.#element)) redraw(this.#pane, () => this.#element);
    this.#data.show(experiment, state.data !== '');
    this.#drawChanges(experiment);

    const plan = experiment.dataFault ? undefined : experiment.plan();
    this.#runButton.disabled = this.#measureButton.disabled = !plan;
    if (plan) for (const part of [...this.#previews, this.#stopwatch]) part.follow(plan);
    return plan;
  }

  stop() {
    for (const preview of this.#previews) preview.clear();
    this.#stopwatch.clear();
  }

  measure() {
    const plan = this.#planToRun();
    if (plan) this.#stopwatch.start(plan);
  }

  #run() {
    const plan = this.#planToRun();
    if (plan) for (const preview of this.#previews) preview.start(plan);
  }

  #planToRun() {
    // Where a browser runs the sandbox on this page's thread, a reload is the way out of a hang.
    rewriteAddress();
    return this.draw();
  }

  /** @param {Experiment} experiment */
  #drawChanges({ changeable, changes }) {
    const choices = [
      ['shown', 'all that is shown'],
      ['none', 'nothing'],
      ...changeable.map((name) => [`only ${name}`]),
    ];
    const options = choices.map(([value, label = value]) => h('option', { value }, `An update changes ${label}`));
    fill(this.#changes, options);
    this.#changes.value = changes;
  }
}
