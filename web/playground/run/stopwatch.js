import scripts from 'vtc:guest-scripts';
import { defaultRounds, finished, measureInSteps } from '../../runtime/measurement.js';
import { Sandbox } from '../../runtime/sandbox.js';
import { fill, h } from '../../ui/dom.js';
import { timingView } from '../../ui/timing-view.js';

/** @import { Measurement, Plan } from '../../runtime/runtime.js' */

/** Takes the timings of `vtc-bench --runtime`, and shows them. */
export class Stopwatch {
  #outdated = h('p', { class: 'notice warning' }, 'These times are from before your last change.');
  element = h('div', { class: 'timings stack', role: 'group', 'aria-label': 'Timings', 'aria-live': 'polite' });
  /** @type {Sandbox | undefined} */
  #sandbox;
  #timedPlan = '';

  clear() {
    this.#sandbox?.close();
    this.#sandbox = undefined;
    fill(this.element);
  }

  /** @param {Plan} plan */
  async start(plan) {
    this.clear();
    this.#timedPlan = JSON.stringify(plan);
    this.#outdated.hidden = true;
    fill(this.element, h('p', { class: 'notice' }, 'Timing each version, with and without its optimisations…'));
    const sandbox = (this.#sandbox = new Sandbox(scripts, this.element));
    /** @type {(error: Error) => Measurement} */
    const failure = ({ message }) => ({ status: 'failed', reason: message });
    const measurement = await finished(measureInSteps(sandbox, plan, defaultRounds)).catch(failure);
    if (sandbox !== this.#sandbox) return;
    this.clear();
    fill(this.element, this.#outdated, timingView(measurement));
  }

  /** @param {Plan} plan The times stay, to be set against the next ones. */
  follow(plan) {
    this.#outdated.hidden = JSON.stringify(plan) === this.#timedPlan;
  }
}
