// What vtc-bench calls in its browser. bench/runtime/session.cpp is the other side.
import { TooLarge } from './made-up-data.js';
import { measureInSteps } from './measurement.js';
import { planOf } from './plan.js';
import { Sandbox } from './sandbox.js';

/** @import { CompiledTemplate, GuestScripts, Measurement, Scenario } from './runtime.js' */
/** @typedef {Scenario & {compiled: CompiledTemplate, rounds: number, changesValues: boolean}} BenchJob */

/** @param {GuestScripts} scripts */
export function benchDriver(scripts) {
  const sandbox = new Sandbox(scripts, document.body);
  /** @type {AsyncGenerator<undefined, Measurement>} */
  let steps;

  /** @param {BenchJob} job */
  async function* stepsOf(job) {
    const plan = planOf(job.compiled, job);
    return yield* measureInSteps(sandbox, job.changesValues ? plan : { ...plan, changing: [] }, job.rounds);
  }

  return {
    started: sandbox.started,
    /** @param {BenchJob} job */
    begin(job) {
      steps = stepsOf(job);
    },
    /** @returns {Promise<Measurement | undefined>} Nothing until the last step. */
    async advance() {
      try {
        return (await steps.next()).value;
      } catch (error) {
        const reason = /** @type {Error} */ (error).message.replace(/\p{Surrogate}/gu, '\uFFFD');
        return error instanceof TooLarge ? { status: 'skipped', reason } : { status: 'failed', reason };
      }
    },
  };
}
