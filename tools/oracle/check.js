// Compiles cases with vtc and with the official compilers, and reports where they part.
import { caseListLine } from './cases.js';
import { compareOutcome } from './compare.js';
import { recogniseDeviation } from './deviations.js';
import { compileOfficially } from './official.js';
import { compareTrees } from './trees.js';
import { withVtc } from './vtc.js';

/**
 * @typedef {import('./cases.js').Case} Case
 * @typedef {import('./option-sets.js').OptionSet} OptionSet
 *
 * @typedef {object} Mismatch
 * @property {Case} testCase
 * @property {OptionSet} set
 * @property {import('./compare.js').Difference[]} differences
 * @property {string} [deviation] The known deviation that accounts for it.
 */

/**
 * The arguments and configuration that make vtc compile under a set.
 * @param {OptionSet} set
 * @returns {[string[], object]}
 */
export function compileCommand({ target, options, sourceMap, stage }) {
  if (stage) return [['ast', '--target', target, '--stage', stage], { [target]: options }];
  return [['compile', '--target', target, ...(sourceMap ? ['--source-map'] : [])], { [target]: options }];
}

/**
 * Every difference, known deviations included.
 * @param {Case[]} cases
 * @param {OptionSet[]} sets
 * @returns {Mismatch[]}
 */
export function findMismatches(cases, sets) {
  return withVtc(cases, (run) =>
    sets.flatMap((set) =>
      run(...compileCommand(set)).flatMap((record, index) => {
        const testCase = cases[index];
        const official = compileOfficially(testCase, set);
        const hasTrees = official.status === 'compiled' && 'ast' in record;
        const differences = hasTrees ? compareTrees(official, record) : compareOutcome(official, record);
        if (differences.length === 0) return [];
        const deviation = recogniseDeviation({ source: testCase.source, set, official, differences });
        return { testCase, set, differences, deviation };
      }),
    ),
  );
}

/** @param {Mismatch} mismatch */
function describeMismatch({ testCase, set, differences }) {
  const lines = [`[${set.name}] ${testCase.name}`];
  if (testCase.source.length <= 600) lines.push(`  ${caseListLine(testCase.source)}`);
  for (const { aspect, where, official, vtc } of differences) {
    lines.push(`  ${aspect}${where ? `, ${where}` : ''}`, `    official: ${official}`, `    vtc:      ${vtc}`);
  }
  return lines.join('\n');
}

/**
 * One mismatch for each source, shortest first.
 * @param {Mismatch[]} mismatches
 */
export function shortestOfEachCase(mismatches) {
  const bySource = new Map(mismatches.toReversed().map((mismatch) => [mismatch.testCase.source, mismatch]));
  return [...bySource.values()].sort((a, b) => a.testCase.source.length - b.testCase.source.length);
}

/**
 * @param {Mismatch[]} mismatches
 * @param {number} limit
 */
export function describeMismatches(mismatches, limit) {
  return shortestOfEachCase(mismatches).slice(0, limit).map(describeMismatch).join('\n\n');
}

/**
 * A phrase such as "3 mismatches (v3 2, v3-plain 1); known deviations: official-throws 7".
 * @param {Mismatch[]} mismatches
 */
export function summarise(mismatches) {
  const tally = (/** @type {string[]} */ names) =>
    [...new Set(names)].map((name) => `${name} ${names.filter((other) => other === name).length}`).join(', ') || 'none';
  const unexplained = mismatches.filter(({ deviation }) => !deviation).map(({ set }) => set.name);
  const deviations = mismatches.flatMap(({ deviation }) => deviation ?? []);
  return `${unexplained.length} mismatches (${tally(unexplained)}); known deviations: ${tally(deviations)}`;
}
