// Compares vtc with the official compilers on generated templates, and shrinks what differs.
import { findMismatches } from '../oracle/check.js';
import { mainSets } from '../oracle/option-sets.js';
import { shrink } from './shrink.js';

/**
 * @typedef {import('../oracle/cases.js').Case} Case
 * @typedef {import('../oracle/check.js').Mismatch} Mismatch
 * @typedef {import('../oracle/option-sets.js').OptionSet} OptionSet
 */

/**
 * @param {Case} testCase
 * @param {OptionSet} set
 */
function withDelimiters(testCase, { options }) {
  if (!Array.isArray(options.delimiters)) return testCase;
  const [open, close] = options.delimiters;
  const source = testCase.source.replace(/{{(.*?)}}/gs, (_, content) => open + content + close);
  return { ...testCase, source };
}

/**
 * Every case meets every main set. The further sets share the cases out, a set of each version to a case.
 * @param {Case[]} cases
 * @param {OptionSet[]} sets
 * @returns {Mismatch[]}
 */
export function findGeneratedMismatches(cases, sets) {
  const main = sets.filter((set) => mainSets.includes(set));
  const further = sets.filter((set) => !mainSets.includes(set));
  return [
    ...findMismatches(cases, main),
    ...further.flatMap((set) => {
      const peers = further.filter(({ target }) => target === set.target);
      const share = cases.filter((_, index) => index % peers.length === peers.indexOf(set));
      return findMismatches(
        share.map((testCase) => withDelimiters(testCase, set)),
        [set],
      );
    }),
  ];
}

/**
 * @param {Mismatch} mismatch
 * @returns {Mismatch}
 */
export function shrinkMismatch(mismatch) {
  const { testCase, set, differences } = mismatch;
  /** @type {Map<string, Mismatch>} */
  const failures = new Map([[testCase.source, mismatch]]);
  const tried = new Set();
  const smallest = shrink(testCase.source, (candidates) => {
    const untried = [...new Set(candidates)].filter((source) => !tried.has(source));
    untried.forEach((source) => tried.add(source));
    for (const found of findMismatches(
      untried.map((source) => ({ ...testCase, source })),
      [set],
    )) {
      const isSameFault = !found.deviation && found.differences[0].aspect === differences[0].aspect;
      if (isSameFault) failures.set(found.testCase.source, found);
    }
    return candidates.map((source) => failures.has(source));
  });
  return failures.get(smallest) ?? mismatch;
}
