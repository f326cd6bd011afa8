import assert from 'node:assert/strict';
import { test } from 'node:test';
import { measureGrowth } from '../../tools/shapes/measure.js';
import { shapes } from '../../tools/shapes/shapes.js';

// scripts/bench-shapes runs larger inputs, through every command. These three run nearly all of the engine.
test('ten times an awkward shape takes about ten times as long', () => {
  const slow = shapes.flatMap((shape) =>
    measureGrowth(shape, 15_000, ['diff', 'jsonl', 'explain'])
      .filter(({ isLinear }) => !isLinear)
      .map(({ command, small, large }) => `${shape.name}, ${command}: ${small} ms, then ${large} ms`),
  );
  assert.deepEqual(slow, []);
});
