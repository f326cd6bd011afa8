// From the samples of interleaved rounds to a time, its spread, and whether two times differ.

/** @import { Ratio } from './runtime.js' */

/** Copies of the same code differ by a few percent for good, since the engine optimises each in its own way. */
const leastDifference = 1.05;

/** @type {(values: number[]) => number[]} */
const ascending = (values) => values.toSorted((left, right) => left - right);

/** @param {number[]} samples */
function middleHalf(samples) {
  const dropped = Math.floor(samples.length / 4);
  return ascending(samples).slice(dropped, samples.length - dropped);
}

/**
 * The mean of the middle half: like a median it ignores an interrupted batch, and it is finer than the clock.
 * @param {number[]} samples
 */
export function typicalOf(samples) {
  const middle = middleHalf(samples);
  return middle.reduce((total, sample) => total + sample, 0) / middle.length;
}

/**
 * The width of the middle half.
 * @param {number[]} samples
 */
export function spreadOf(samples) {
  const middle = middleHalf(samples);
  return middle[middle.length - 1] - middle[0];
}

/**
 * How many of the lowest and of the highest samples lie outside the sign test's 95% interval for their median.
 * @param {number} count At least 6.
 */
export function outliersAllowed(count) {
  let allowed = 0;
  let chance = count / 2 ** count;
  for (let tail = 1 / 2 ** count + chance; tail <= 0.025; tail += chance) {
    allowed += 1;
    chance *= (count - allowed) / (allowed + 1);
  }
  return allowed;
}

/**
 * Each round's samples are set against each other, so that a slow moment of the machine cancels out.
 * @type {(before: number[], after: number[]) => Ratio}
 */
export function ratioOf(before, after) {
  const ratio = typicalOf(after) / typicalOf(before);
  const byRound = ascending(after.map((sample, round) => sample / before[round]));
  const allowed = outliersAllowed(byRound.length);
  const low = Math.min(ratio, byRound[allowed]);
  const high = Math.max(ratio, byRound[byRound.length - 1 - allowed]);
  const isFaster = high < 1 && ratio < 1 / leastDifference;
  const isSlower = low > 1 && ratio > leastDifference;
  return { ratio, low, high, verdict: isFaster ? 'faster' : isSlower ? 'slower' : 'no difference' };
}
