// Times a plan in a sandbox, and gives the `runtime` of a template in report.json.
import { ratioOf, spreadOf, typicalOf } from './statistics.js';

/** @import { EffectName, Measurement, Plan, Ratio, Samples, Timing } from './runtime.js' */
/** @import { Sandbox } from './sandbox.js' */

export const defaultRounds = 12;

/** @type {Record<EffectName, [before: string, after: string]>} */
const effectPrograms = {
  vue3: ['v2', 'v3'],
  staticTrees: ['v2NoStaticTrees', 'v2'],
  hoisting: ['v3NoHoisting', 'v3'],
  blocks: ['v3NoBlocks', 'v3NoHoisting'],
};

/** @type {<Value>(valueOf: (operation: keyof Timing) => Value) => Timing<Value>} */
const byOperation = (valueOf) => ({ mount: valueOf('mount'), update: valueOf('update') });

/** @type {(before: number[], after: number[], sameCode: boolean) => Ratio} */
function roundedRatio(before, after, sameCode) {
  const found = ratioOf(before, after);
  const [ratio, low, high] = [found.ratio, found.low, found.high].map((value) => Number(value.toPrecision(4)));
  return { ratio, low, high, verdict: sameCode ? 'no difference' : found.verdict };
}

/** @type {(plan: Plan, samples: Samples) => Measurement} */
function summarise({ programs }, samples) {
  /** @type {(statistic: typeof typicalOf) => Record<string, Timing>} */
  const byProgram = (statistic) =>
    Object.fromEntries(
      Object.keys(programs).map((name) => [name, byOperation((each) => Math.round(statistic(samples[name][each])))]),
    );
  const effects = Object.entries(effectPrograms)
    .filter(([, names]) => names.every((name) => name in programs))
    .map(([effect, [before, after]]) => {
      const sameCode = String(programs[before].functions) === String(programs[after].functions);
      const ratios = byOperation((each) => roundedRatio(samples[before][each], samples[after][each], sameCode));
      return [effect, { ...ratios, sameCode }];
    });
  const versionsRun = ['v2', 'v3'].filter((version) => version in programs);
  const rendered = versionsRun.map((version) => {
    const { elements, components } = samples[version].rendered;
    return [version, { elements, components }];
  });
  const { v2, v3, ...ablations } = byProgram(typicalOf);
  return {
    status: 'measured',
    rounds: samples[versionsRun[0]].mount.length,
    v2,
    v3,
    ablations,
    spread: byProgram(spreadOf),
    effects: Object.fromEntries(effects),
    rendered: Object.fromEntries(rendered),
    rendersAlike: samples.v2?.rendered.digest === samples.v3?.rendered.digest,
    changedValues: samples[versionsRun[0]].rendered.changedValues,
  };
}

/**
 * The sandbox works in short steps, so that one which never ends is a hang, however long the whole takes.
 * @type {(sandbox: Sandbox, plan: Plan, rounds: number) => AsyncGenerator<undefined, Samples>}
 */
export async function* sampleInSteps(sandbox, plan, rounds) {
  await sandbox.ask('begin', { plan, rounds });
  for (;;) {
    const samples = await sandbox.ask('advance');
    if (samples) return samples;
    yield;
  }
}

/** @type {(sandbox: Sandbox, plan: Plan, rounds: number) => AsyncGenerator<undefined, Measurement>} */
export async function* measureInSteps(sandbox, plan, rounds) {
  return summarise(plan, yield* sampleInSteps(sandbox, plan, rounds));
}

/** @type {<Result>(steps: AsyncGenerator<undefined, Result>) => Promise<Result>} */
export async function finished(steps) {
  for (;;) {
    const step = await steps.next();
    if (step.done) return step.value;
  }
}
