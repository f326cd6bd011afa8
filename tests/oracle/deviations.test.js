// What vtc does where it departs from the official compilers on purpose. docs/conformance.md lists these.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { compileCommand } from '../../tools/oracle/check.js';
import { compileOfficially } from '../../tools/oracle/official.js';
import { selectSets } from '../../tools/oracle/option-sets.js';
import { withVtc } from '../../tools/oracle/vtc.js';

function compileBothWays(source) {
  const [set] = selectSets('v3');
  const testCase = { name: source, kind: 'html', source };
  const [ours] = withVtc([testCase], (run) => run(...compileCommand(set)));
  return { ours, official: compileOfficially(testCase, set) };
}

test('a constant that only running would tell stays cached vnodes, as Vue leaves a run that it cannot stringify', () => {
  const run = (attribute) => `<div>${`<i ${attribute}="a"/>`.repeat(5)}<b>{{ /x/ }}</b></div>`;
  const { ours, official } = compileBothWays(run('id'));
  assert.match(official.code.code, /createStaticVNode/);
  const unstringified = compileBothWays(run('unknown')).official.code.code;
  assert.equal(ours.code, unstringified.replaceAll('unknown', 'id'));
});

test('one branch gets at most 32 errors for a key that earlier branches have', () => {
  const { ours, official } = compileBothWays(`<p v-if="a" key="k"/>${'<p v-else-if="b" key="k"/>'.repeat(40)}`);
  const countsByPlace = (starts) => [...new Set(starts)].map((start) => starts.filter((each) => each === start).length);
  assert.equal(ours.code, official.code.code);
  assert.deepEqual(
    countsByPlace(ours.errors.map(({ start }) => start.offset)),
    countsByPlace(official.errors.map(({ start }) => start)).map((count) => Math.min(count, 32)),
  );
});
