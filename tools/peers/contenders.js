// The compilers to time. Each is given its fastest route to the code that a bundler would ask for.
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { projectRoot } from '../oracle/cases.js';
import { defaultOptions } from '../oracle/option-sets.js';
import { binary, withVtc } from '../oracle/vtc.js';
import { timeCall, timeProcess } from '../scale/process.js';
import { loadNativeCompilers } from './native-compilers.js';
import { joinedCode } from './workload.js';

/**
 * @typedef {import('./workload.js').Target} Target
 * @typedef {import('./workload.js').Template} Template
 *
 * @typedef {object} Contender
 * @property {string} name
 * @property {Target} target The pipeline of vtc that it is measured against.
 * @property {() => number} time Compiles every timed file once, and gives the milliseconds that it took.
 * @property {number} [exactShare] Of the templates for which it gives the official compiler's code.
 */

const require = createRequire(import.meta.url);

/**
 * @param {Template[]} templates
 * @param {Target} target
 * @param {string[]} outputs
 */
function exactShare(templates, target, outputs) {
  return templates.filter(({ expected }, index) => outputs[index] === expected[target]).length / templates.length;
}

/**
 * @param {string[]} timed
 * @param {(source: string) => unknown} compile
 */
function timerFor(timed, compile) {
  return () => timeCall(() => timed.forEach((source) => compile(source)));
}

/**
 * The whole process: start-up, reading the files, and writing JSON Lines.
 * @param {Template[]} templates
 * @param {string[]} timed
 * @param {string} folder An empty one, for the timed files.
 * @returns {Contender[]}
 */
export function ownPipelines(templates, timed, folder) {
  timed.forEach((source, index) => writeFileSync(join(folder, `${index}.html`), source));
  const cases = templates.map(({ source }) => ({ name: '', kind: /** @type {const} */ ('html'), source }));
  return /** @type {Target[]} */ (['v2', 'v3']).map((target) => {
    const command = ['compile', '--target', target];
    const records = withVtc(cases, (run) => run(command));
    return {
      name: `vtc, Vue ${target[1]} pipeline`,
      target,
      exactShare: exactShare(templates, target, records.map(joinedCode)),
      time: () => timeProcess([binary, ...command, '--format', 'jsonl', '--jobs', '1', '.'], folder),
    };
  });
}

/**
 * The npm package's `compile`, in this process.
 * @param {Template[]} templates
 * @param {string[]} timed
 * @returns {Promise<Contender[]>}
 */
export async function wasmPipelines(templates, timed) {
  const { compile } = await import(join(projectRoot, 'build/npm/index.js'));
  return /** @type {Target[]} */ (['v2', 'v3']).map((target) => {
    const outputs = templates.map(({ source }) => joinedCode(compile(source, { target })));
    return {
      name: `vtc in WebAssembly, Vue ${target[1]} pipeline`,
      target,
      exactShare: exactShare(templates, target, outputs),
      time: timerFor(timed, (source) => compile(source, { target })),
    };
  });
}

/**
 * Switches this process to production builds, so the oracle must have done its work by now.
 * @param {string[]} timed
 * @returns {Contender[]}
 */
export function officialCompilers(timed) {
  // A plain object, because Vue 2 reads NODE_ENV for every node, and the real one is slow to read.
  process.env = { ...process.env, NODE_ENV: 'production' };
  for (const path of Object.keys(require.cache)) delete require.cache[path];
  const vue2 = require('vue-template-compiler');
  /** @type {any} */
  const vue3 = require('@vue/compiler-dom');
  /** @type {any} */
  const { v2, v3 } = defaultOptions;
  return [
    { name: 'vue-template-compiler', target: 'v2', time: timerFor(timed, (source) => vue2.compile(source, v2)) },
    {
      name: '@vue/compiler-dom',
      target: 'v3',
      time: timerFor(timed, (source) => vue3.compile(source, { ...v3, onError() {} })),
    },
  ];
}

/**
 * @param {Template[]} templates
 * @param {string[]} timed
 * @returns {Contender[]}
 */
export function nativePeers(templates, timed) {
  return loadNativeCompilers().map(({ name, compile }) => {
    const outputs = templates.map(({ source }) => compile(source));
    return { name, target: 'v3', exactShare: exactShare(templates, 'v3', outputs), time: timerFor(timed, compile) };
  });
}

/**
 * What no compiler can do without: one look at each byte of the input, and one copy of the output.
 * @param {Template[]} templates
 * @returns {Contender}
 */
export function floor(templates) {
  const input = Buffer.from(templates.map(({ source }) => source).join(''));
  const output = Buffer.from(templates.map(({ expected }) => expected.v3).join(''));
  const copy = Buffer.alloc(output.length);
  const counts = new Uint32Array(256);
  const scanAndCopy = () => {
    for (let index = 0; index < input.length; index++) counts[input[index]]++;
    output.copy(copy);
  };
  return { name: 'floor: scan the input, copy the output', target: 'v3', time: () => timeCall(scanAndCopy) };
}
