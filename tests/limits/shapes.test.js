import assert from 'node:assert/strict';
import { test } from 'node:test';
import { commands, timeOn } from '../../tools/shapes/measure.js';
import { expand, shapes } from '../../tools/shapes/shapes.js';

// These three run nearly all of the engine. scripts/bench-shapes times every command.
test('no awkward shape crashes a command, hangs it or takes 2 GiB', () => {
  const broken = shapes.flatMap(({ name, pattern, file }) =>
    ['diff', 'jsonl', 'explain']
      .filter((command) => !timeOn(file, expand(pattern, 150_000, 1), commands[command]).survived)
      .map((command) => `${name}, ${command}`),
  );
  assert.deepEqual(broken, []);
});
