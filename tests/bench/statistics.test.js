import assert from 'node:assert/strict';
import { test } from 'node:test';
import { outliersAllowed, ratioOf, spreadOf, typicalOf } from '../../web/runtime/statistics.js';

const steady = [100, 102, 98, 101, 99, 100, 103, 97, 100, 101, 99, 100];
const scaled = (factor) => steady.map((sample) => sample * factor);

test("the interval is the sign test's at 95%", () => {
  const choose = (n, k) => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);
  const chanceOfAtMost = (n, k) => (k < 0 ? 0 : choose(n, k) / 2 ** n + chanceOfAtMost(n, k - 1));
  for (let rounds = 6; rounds <= 200; rounds++) {
    const allowed = outliersAllowed(rounds);
    assert.ok(chanceOfAtMost(rounds, allowed) <= 0.025 && chanceOfAtMost(rounds, allowed + 1) > 0.025, `${rounds}`);
  }
});

test('an interrupted round moves neither the time nor the spread', () => {
  const samples = [1, 4, 5, 5000, 3, 6, 2, 7];
  assert.deepEqual([typicalOf(samples), spreadOf(samples)], [4.5, 3]);
});

test('a difference counts only if the rounds agree and it is over 5%', () => {
  assert.equal(ratioOf(steady, scaled(0.8)).verdict, 'faster');
  assert.equal(ratioOf(steady, scaled(1.2)).verdict, 'slower');
  assert.equal(ratioOf(steady, scaled(0.97)).verdict, 'no difference');
  const erratic = steady.map((sample, round) => sample * (round % 3 === 0 ? 1.3 : 0.7));
  assert.equal(ratioOf(steady, erratic).verdict, 'no difference');
});

test('a slow spell of the machine cancels out', () => {
  const spell = (samples) => samples.map((sample, round) => sample * (round < 6 ? 3 : 1));
  const { low, high, verdict } = ratioOf(spell(steady), spell(scaled(0.9)));
  assert.deepEqual([low.toFixed(3), high.toFixed(3), verdict], ['0.900', '0.900', 'faster']);
});
