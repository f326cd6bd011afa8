// The command behind scripts/bench-shapes.
import { parseArgs } from 'node:util';
import { commands, measureGrowth, measureRefusal } from './measure.js';
import { refusals } from './refusals.js';
import { shapes } from './shapes.js';

const usage = `Usage: scripts/bench-shapes [FLAGS] [PART OF A SHAPE'S NAME...]

Runs vtc ($VTC, or build/bin/vtc) on awkward inputs, at one size and at ten times that size, with 2 GiB of memory.
Each cell has the milliseconds of processor time for both; ! marks a crash, or growth that is not linear.

      --size BYTES     of the smaller input (default 150000)
      --refusals       instead, time the refusal of input past each limit; ! marks a second or more
      --commands LIST  some of ${Object.keys(commands).join(',')}`;

const { values: flags, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: 'string', default: '150000' },
    commands: { type: 'string', default: Object.keys(commands).join(',') },
    refusals: { type: 'boolean' },
    help: { type: 'boolean', short: 'h' },
  },
});

/**
 * @param {string} heading
 * @param {string[]} cells
 */
function printRow(heading, cells) {
  console.log(heading.padEnd(30) + cells.map((cell) => cell.padStart(11)).join(''));
}

/** @param {string[]} names */
function measureAll(names) {
  printRow('', names);
  const chosen = shapes.filter(({ name }) => wanted.length === 0 || wanted.some((part) => name.includes(part)));
  const growths = chosen.flatMap((shape) => {
    const row = measureGrowth(shape, Number(flags.size), names);
    printRow(
      shape.name,
      row.map(({ small, large, isLinear }) => `${isLinear ? '' : '!'}${small}/${large}`),
    );
    return row;
  });
  const failures = growths.filter(({ isLinear }) => !isLinear).length;
  // Below 10 ms, starting the process is too large a part of the time.
  const ratios = growths.filter(({ small }) => small >= 10).map(({ small, large }) => large / small);
  const [median, largest] = [0.5, 1].map(
    (rank) => ratios.toSorted((a, b) => a - b)[Math.ceil(rank * ratios.length) - 1],
  );
  console.log(`\n${chosen.length} shapes, ${failures} of ${growths.length} runs not linear.`);
  if (median)
    console.log(`Ten times the size: median ${median.toFixed(1)}, at most ${largest.toFixed(1)} times as long.`);
  process.exitCode = failures > 0 ? 1 : 0;
}

function measureRefusals() {
  for (const refusal of refusals) {
    const { milliseconds, failed } = measureRefusal(refusal);
    const isPrompt = failed && milliseconds < 1000;
    printRow(refusal.name, [`${isPrompt ? '' : '!'}${milliseconds}`]);
    if (!isPrompt) process.exitCode = 1;
  }
}

const names = flags.commands.split(',');
if (flags.help || !names.every((name) => name in commands)) {
  console.log(usage);
  process.exitCode = flags.help ? 0 : 2;
} else if (flags.refusals) {
  measureRefusals();
} else {
  measureAll(names);
}
