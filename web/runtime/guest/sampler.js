// Takes the samples: batches of mounts and of updates, with the programs interleaved.
import { stageOf } from './stage.js';

/** @import { Plan, Rendered, Samples, Stage } from '../runtime.js' */

// A batch spans many ticks of the clock: one is 5 µs in an isolated page, and 100 µs in any other. It is no longer than
// that needs, so that most batches run without being interrupted.
const batchMilliseconds = crossOriginIsolated ? 0.3 : 2.5;
const tickMilliseconds = crossOriginIsolated ? 0.005 : 0.1;
const sampleMilliseconds = 8;
const mostBatchesInSample = 3;
const mostCopies = 1000;
const warmUpMilliseconds = { coldRuntimes: 500, warmRuntimes: 100 };
const leastWarmUpRounds = 4;
// A slow template gets fewer rounds, but no fewer than an interval needs.
const millisecondsPerRound = 50;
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
  /** One run on an idle machine, in milliseconds, as far as is known yet. */
  fastest = Infinity;
  count = 1;
  /** @type {number[]} */
  samples = [];

  /**
   * @param {Stage} stage
   * @param {'mount' | 'update'} operation
   */
  constructor(stage, operation) {
    this.stage = stage;
    this.operation = operation;
  }

  get batchTime() {
    return this.fastest * this.count;
  }

  get fittingCount() {
    return Math.max(1, Math.ceil(batchMilliseconds / this.fastest));
  }

  get batchesInSample() {
    return Math.min(Math.ceil(sampleMilliseconds / this.batchTime), mostBatchesInSample);
  }

  async runBatch() {
    const elapsed = await batches[this.operation](this.stage, this.count);
    this.stage.check();
    const time = Math.max(elapsed, tickMilliseconds) / this.count;
    this.fastest = Math.min(this.fastest, time);
    return time;
  }

  /** The fastest of a few batches, since interference only ever adds time. */
  async sample() {
    let fastest = Infinity;
    for (let batch = 0; batch < this.batchesInSample; batch++) fastest = Math.min(fastest, await this.runBatch());
    this.samples.push(1e6 * fastest);
  }
}

/** @type {(mounts: Series[], updates: Series[]) => void} */
function sizeBatches(mounts, updates) {
  // A batch of mounts includes one render of the root, so all programs must spread that over as many copies.
  const copies = Math.min(mostCopies, Math.max(...mounts.map((each) => each.fittingCount)));
  for (const each of mounts) each.count = copies;
  for (const each of updates) each.count = each.fittingCount;
}

/** @type {<Item>(items: Item[]) => Item[]} So that no program always follows the same one, and collects its garbage. */
function shuffled(items) {
  const drawn = items.map((item) => ({ item, place: Math.random() }));
  return drawn.sort((left, right) => left.place - right.place).map(({ item }) => item);
}

/**
 * Yields after each batch or sample. The samples are in nanoseconds.
 * @type {(plan: Plan, rounds: number) => AsyncGenerator<unknown, Samples>}
 */
export async function* takeSamples(plan, rounds) {
  const programs = [];
  for (const name of Object.keys(plan.programs)) {
    const stage = stageOf(plan, name);
    const rendered = await firstRender(stage);
    programs.push({ name, stage, rendered, mount: new Series(stage, 'mount'), update: new Series(stage, 'update') });
    yield;
  }
  const [mounts, updates] = [programs.map(({ mount }) => mount), programs.map(({ update }) => update)];
  const series = [...mounts, ...updates];
  /** @type {(timeOf: (each: Series) => number) => number} */
  const total = (timeOf) => series.reduce((time, each) => time + timeOf(each), 0);

  // Budgets are of work done, not of the time on the wall, so that a busy machine takes the same samples.
  const warmUp = warmUpMilliseconds[areRuntimesWarm ? 'warmRuntimes' : 'coldRuntimes'];
  for (let round = 0; round < leastWarmUpRounds || round * total((each) => each.batchTime) < warmUp; round++) {
    for (const each of series) yield each.runBatch();
    sizeBatches(mounts, updates);
  }
  areRuntimesWarm = true;

  const roundTime = () => total((each) => each.batchTime * each.batchesInSample);
  const isAffordable = (/** @type {number} */ round) => round * roundTime() < rounds * millisecondsPerRound;
  for (let round = 0; round < leastRounds || (round < rounds && isAffordable(round)); round++) {
    for (const each of shuffled(series)) yield each.sample();
  }
  for (const { stage } of programs) stage.close();
  return Object.fromEntries(
    programs.map(({ name, rendered, mount, update }) => [
      name,
      { rendered, mount: mount.samples, update: update.samples },
    ]),
  );
}
