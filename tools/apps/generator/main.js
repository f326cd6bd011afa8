// Checks that safe fixes keep the behaviour of generated applications. See docs/fix.md.
import { parseArgs } from 'node:util';
import { generateApplication } from './application.js';
import { isFault, judge } from './judge.js';
import { shrink } from './shrink.js';

const BATCH = 100;

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    count: { type: 'string', default: '1000' },
    show: { type: 'string' },
  },
});

/** @param {number} seed */
async function show(seed) {
  const original = generateApplication(seed);
  for await (const first of judge([original])) {
    const { files, verdict } = isFault(first) ? await shrink(original, first) : { files: original, verdict: first };
    for (const [name, content] of Object.entries(files)) {
      const fixed = verdict.fixed?.[name] ?? content;
      console.log(`--- ${name}\n${content}${fixed === content ? '' : `--- ${name}, fixed\n${fixed}`}`);
    }
    console.log(`${verdict.outcome}; left: ${verdict.left.join(', ') || 'nothing'}\n${verdict.difference ?? ''}`);
    if (isFault(verdict)) process.exitCode = 1;
  }
}

/** @param {Map<string, number>} counts */
const ranking = (counts) =>
  [...counts]
    .sort((left, right) => right[1] - left[1])
    .map(([name, count]) => `${count} ${name}`)
    .join(', ');

/**
 * @param {number} first
 * @param {number} count
 */
async function survey(first, count) {
  const [outcomes, rules] = [new Map(), new Map()];
  for (let seed = first; seed < first + count;) {
    const seeds = Array.from({ length: Math.min(BATCH, first + count - seed) }, (_, index) => seed + index);
    for await (const verdict of judge(seeds.map(generateApplication))) {
      outcomes.set(verdict.outcome, (outcomes.get(verdict.outcome) ?? 0) + 1);
      for (const rule of verdict.left) rules.set(rule, (rules.get(rule) ?? 0) + 1);
      if (isFault(verdict)) {
        console.log(`--show ${seed}: ${verdict.outcome}`);
        process.exitCode = 1;
      }
      seed++;
    }
  }
  console.log(`Applications: ${ranking(outcomes)}\nLeft in them: ${ranking(rules)}`);
}

await (values.show ? show(Number(values.show)) : survey(Number(values.seed), Number(values.count)));
