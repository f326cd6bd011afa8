const threeDigits = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

export const naturalOrder = new Intl.Collator('en', { numeric: true });

/**
 * vtc's counts stop at the largest exact integer, which then stands for an unknown number.
 * @param {number} count
 */
export function hasOverflowed(count) {
  return count >= Number.MAX_SAFE_INTEGER;
}

/** @param {number} count */
export function formatCount(count) {
  return hasOverflowed(count) ? 'overflow' : count.toLocaleString('en');
}

/** @type {(count: number, noun: string) => string} */
export function plural(count, noun) {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** @param {string[]} names A shell's glob can give hundreds. */
export function someOf(names) {
  const most = 3;
  return names.length > most
    ? `${names.slice(0, most - 1).join(', ')} and ${formatCount(names.length - most + 1)} more`
    : names.join(', ');
}

/** @type {(amount: number, units: string[]) => string} */
function inLargestUnit(amount, units) {
  const step = Math.min(Math.floor(Math.log10(Math.max(amount, 1)) / 3), units.length - 1);
  return `${threeDigits.format(amount / 1000 ** step)}\u00a0${units[step]}`;
}

/** @param {number} nanoseconds */
export function formatDuration(nanoseconds) {
  return inLargestUnit(nanoseconds, ['ns', 'µs', 'ms', 's']);
}

/** @param {number} bytes */
export function formatBytes(bytes) {
  return inLargestUnit(bytes, ['B', 'kB', 'MB', 'GB']);
}

/** @param {number} ratio */
export function formatRatio(ratio) {
  return `${ratio.toFixed(ratio < 10 ? 2 : 1)}×`;
}

/** @param {number[]} numbers */
export function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

/**
 * How often each name occurs, the commonest first.
 * @param {string[]} names
 */
export function tally(names) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort((left, right) => right[1] - left[1]);
}
