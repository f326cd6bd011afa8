// Takes the samples: batches of mounts and of updates, with the programs interleaved.
import { stageOf } from './stage.js';

/** @import { Plan, Rendered, Samples, Stage } from '../runtime.js' */

// A batch spans many ticks of the clock: one is 5 µs in an isolated page, and 100 µs in any other. It is no longer than
// that needs, so that most batches run without being interrupted.
const batchMilliseconds = crossOriginIsolated ? 0.4 : 2.5;
const tickMilliseconds = crossOriginIsolated ? 0.005 : 0.1;
const sampleMilliseconds = 4;
const mostBatchesInSample = 4;
const mostCopies = 1000;
const warmUpMilliseconds = { coldRuntimes: 500, warmRuntimes: 100 };
// A slow template gets fewer rounds, but no fewer than an interval needs.
const millisecondsPerRound = 60;
const leastRounds = 6;

export const now = performance.now.bind(performance);
let areRuntimesWarm = false;

/** @type {Record<'mount' | 'update', (stage: Stage, count: number) => Promise<number>>} In milliseconds. */
const batches = {
  async mount(stage, count) {
    const began = now();
    await stage.show(1 + count);
    const elapsed = now() - began;
    await stage.show(1);
    return elapsed;
  },
  async update(stage, count) {
    const began = now();
    for (let done = 0; done < count; done++) await stage.update();
    return now() - began;
  },
};

/** @type {(stage: Stage) => number} */
function digestOf({ container }) {
  const names = [...container.querySelectorAll('*')].map(({ localName }) => localName);
  let digest = 0;
  for (const letter of names + container.textContent.replace(/\s/g, '')) {
    digest = (Math.imul(digest, 31) + letter.charCodeAt(0)) | 0;
  }
  return digest;
}

/** @type {(stage: Stage) => Promise<Rendered>} Mounts the copy that is updated from then on. */
async function firstRender(stage) {
  await stage.show(1);
  stage.check();
  const components = stage.stubRenders();
  await stage.update();
  stage.check();
  const elements = stage.container.querySelectorAll('*').length - 1;
  return { elements, components, digest: digestOf(stage), changedValues: stage.changedValues };
}

/** One operation of one program. */
class Series {
  #count = 1;
  #fastest = Infinity;

  /**
   * @param {Stage} stage
   * @param {'mount' | 'update'} operation
   * @param {number[]} samples
   */
  constructor(stage, operation, samples) {
    this.stage = stage;
    this.operation = operation;
    this.samples = samples;
  }

  async #run() {
    const elapsed = await batches[this.operation](this.stage, this.#count);
    this.stage.check();
    return Math.max(elapsed, tickMilliseconds) / this.#count;
  }

  /** Runs a batch, and sizes the next. An interrupted batch must not shrink it. */
  async warmUp() {
    this.#fastest = Math.min(this.#fastest * 1.25, await this.#run());
    const fitting = Math.ceil(batchMilliseconds / this.#fastest);
    this.#count = this.operation === 'mount' ? Math.min(fitting, mostCopies) : fitting;
  }

  /** What a batch takes on an idle machine, in milliseconds. */
  get batchTime() {
    return this.#fastest * this.#count;
  }

  get batchesInSample() {
    return Math.min(Math.ceil(sampleMilliseconds / this.batchTime), mostBatchesInSample);
  }

  /** The fastest of a few batches, since interference only ever adds time. */
  async sample() {
    let fastest = Infinity;
    for (let batch = 0; batch < this.batchesInSample; batch++) fastest = Math.min(fastest, await this.#run());
    this.samples.push(1e6 * fastest);
  }
}

/** @type {<Item>(items: Item[]) => Item[]} So that no program always follows the same one, and collects its garbage. */
function shuffled(items) {
  const drawn = items.map((item) => ({ item, place: Math.random() }));
  return drawn.sort((left, right) => left.place - right.place).map(({ item }) => item);
}

/**
 * Yields after each batch or sample. The samples are in nanoseconds.
 * @type {(plan: Plan, rounds: number) => AsyncGenerator<void, Samples>}
 */
export async function* takeSamples(plan, rounds) {
  /** @type {Samples} */
  const samples = {};
  const stages = [];
  const series = [];
  for (const name of Object.keys(plan.programs)) {
    const stage = stageOf(plan, name);
    const { mount, update } = (samples[name] = { mount: [], update: [], rendered: await firstRender(stage) });
    stages.push(stage);
    series.push(new Series(stage, 'mount', mount), new Series(stage, 'update', update));
    yield;
  }

  // Budgets are of work done, not of the time on the wall, so that a busy machine takes the same samples.
  let warmUpLeft = warmUpMilliseconds[areRuntimesWarm ? 'warmRuntimes' : 'coldRuntimes'];
  for (let round = 0; round < 2 || warmUpLeft > 0; round++) {
    for (const each of series) {
      yield each.warmUp();
      warmUpLeft -= Math.max(each.batchTime, batchMilliseconds);
    }
  }
  areRuntimesWarm = true;

  const roundTime = series.reduce((time, each) => time + each.batchTime * each.batchesInSample, 0);
  const affordableRounds = Math.max(leastRounds, rounds * Math.min(1, millisecondsPerRound / roundTime));
  for (let round = 0; round < affordableRounds; round++) {
    for (const each of shuffled(series)) yield each.sample();
  }
  for (const stage of stages) stage.close();
  return samples;
}
