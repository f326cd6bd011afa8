// The peers that are native code, and the templates that they can be given.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { defaultOptions } from '../oracle/option-sets.js';

const require = createRequire(import.meta.url);

/** @type {Record<string, () => (source: string) => string>} */
const nativeCompilers = {
  vize() {
    const { compile } = require('@vizejs/native');
    return (source) => {
      const { preamble, code } = compile(source, defaultOptions.v3);
      return `${preamble}\n${code}`;
    };
  },
  fervid() {
    const compiler = new (require('@fervid/napi').Compiler)({ isProduction: true });
    return (source) => compiler.compileSync(`<template>${source}</template>`, { id: '', filename: 'a.vue' }).code;
  },
};

/**
 * Those that have a build for this machine. A template that one rejects gives no code.
 * @returns {{name: string, compile: (source: string) => string}[]}
 */
export function loadNativeCompilers() {
  return Object.entries(nativeCompilers).flatMap(([name, load]) => {
    try {
      const compileOrThrow = load();
      const compile = (/** @type {string} */ source) => {
        try {
          return compileOrThrow(source);
        } catch {
          return '';
        }
      };
      return { name, compile };
    } catch (error) {
      console.error(`compare-peers: ${name} is left out: ${String(error).split('\n')[0]}`);
      return [];
    }
  });
}

/**
 * A Rust panic ends the whole process, so the templates are first tried in another.
 * @template {{source: string}} T
 * @param {T[]} templates
 */
export function withoutFatalTemplates(templates) {
  const probe = fileURLToPath(new URL('probe.js', import.meta.url));
  /** @type {T[]} */
  const harmless = [];
  for (let rest = templates; rest.length > 0;) {
    const input = JSON.stringify(rest.map(({ source }) => source));
    const { output } = spawnSync(process.execPath, [probe], { input, stdio: ['pipe', 'ignore', 'ignore', 'pipe'] });
    const survived = output[3]?.length ?? 0;
    harmless.push(...rest.slice(0, survived));
    rest = rest.slice(survived + 1);
  }
  const fatal = templates.length - harmless.length;
  if (fatal > 0) console.error(`compare-peers: templates left out because they crash a peer: ${fatal}`);
  return harmless;
}
