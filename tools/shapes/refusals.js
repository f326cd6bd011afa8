// Inputs far past a limit, most of them as large as a file may be.
import { nest, repeat } from './repeat.js';
import { expand } from './shapes.js';

const nearlyLargest = 15 * 2 ** 20;
const filled = (/** @type {string} */ pattern) => () => expand(pattern, nearlyLargest, 1);
const longChain = `<i v-if="a"/>${repeat(1022, '<i v-else-if="a"/>')}<b v-else>`;

/** @param {number} count Of items that TypeScript must read many times over. */
export const ambiguousList = (count) => `<p :id="[${repeat(count, `${nest(100, '(a = ', 'b', ')')}, c => c, `)}]"/>`;
export const nestedChains = () => nest(12, longChain, '', '</b>');
export const deepText = () => nest(256, '<b>', 'x'.repeat(2 ** 20 + 1), '</b>');

/** @type {{name: string, make: () => string, command?: string[]}[]} */
export const refusals = [
  { name: 'file size', make: () => ' '.repeat(17 * 2 ** 20) },
  { name: 'element depth', make: filled('«<b>»') },
  { name: 'expression nesting', make: filled('<p :id="«[»"/>') },
  { name: 'attributes', make: filled('<p «a="b" »/>') },
  { name: 'branches', make: filled('<div><p v-if="a"/>«<p v-else-if="a"/>»</div>') },
  { name: 'parts: elements', make: filled('<p>«<b/>»</p>'), command: ['explain'] },
  { name: 'parts: code', make: filled('<p>{{ a«+a» }}</p>'), command: ['audit'] },
  { name: 'parts: faults', make: filled('<p «"»/>'), command: ['diff'] },
  { name: 'TypeScript backtracking', make: () => ambiguousList(2000) },
  { name: 'generated code', make: nestedChains },
  { name: 'printed tree', make: deepText, command: ['ast', '--target', 'v3', '--format', 'jsonl'] },
];
