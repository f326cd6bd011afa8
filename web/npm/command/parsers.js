// What app/cli/native/parsers.cpp does with Boost and yaml-cpp, which do not build for WebAssembly.
import { parseArgs } from 'node:util';

import { isAlias, isMap, isScalar, isSeq, LineCounter, parseAllDocuments } from 'yaml';

import { Failure } from '../../engine/failure.js';

/** @import { Arguments, Host, Setting } from '../../engine/host.js' */

/** @type {Host['parseArguments']} */
export function parseArguments(words, { switches, withValues }) {
  const options = Object.fromEntries(withValues.map((name) => [name, { type: /** @type {const} */ ('string') }]));
  /** @type {Arguments} */
  const parsed = { flags: [], operands: [] };
  for (const token of parseArgs({ args: words, options, strict: false, tokens: true }).tokens) {
    if (token.kind === 'positional') parsed.operands.push(token.value);
    if (token.kind !== 'option') continue;

    const { name, rawName, value, inlineValue } = token;
    if (!rawName.startsWith('--'))
      throw new Failure(`unknown flag '${words[token.index]}'; flags start with two dashes`);
    if (inlineValue && value === '') {
      throw new Failure(`the argument for option '${rawName}' should follow immediately after the equal sign`);
    }
    if (inlineValue && switches.includes(name)) throw new Failure(`option '${rawName}' does not take any arguments`);
    if (withValues.includes(name) && value === undefined) {
      throw new Failure(`the required argument for option '${rawName}' is missing`);
    }
    parsed.flags.push([name, value ?? '']);
  }
  return parsed;
}

// Aliases let a small document stand for a huge or an endless one.
const depthLimit = 16;
const countLimit = 100_000;

/** @type {Host['parseYaml']} */
export function parseYaml(text) {
  const lineCounter = new LineCounter();
  const [document] = parseAllDocuments(text, { lineCounter, prettyErrors: false, uniqueKeys: false });
  if (!document) return { kind: 'null' };

  /** @type {(offset: number, cause: string) => never} */
  function refuse(offset, cause) {
    const { line, col } = lineCounter.linePos(offset);
    throw new Failure(`${line}:${col}: not valid YAML: ${cause}`);
  }

  let count = 0;
  /** @type {(written: unknown, offset: number, depth: number) => Setting} */
  function settingOf(written, offset, depth) {
    if (depth > depthLimit || ++count > countLimit) {
      refuse(offset, 'the document is over the limit of 16 levels or 100,000 values');
    }
    const node = isAlias(written) ? (written.resolve(document) ?? refuse(offset, 'unknown alias')) : written;
    const { line, col: column } = lineCounter.linePos(offset);
    if (isSeq(node)) {
      return {
        kind: 'list',
        line,
        column,
        children: node.items.map((item) => settingOf(item, startOf(item), depth + 1)),
      };
    }
    if (isMap(node)) {
      const children = node.items.map(({ key, value }) => ({
        ...settingOf(value, startOf(key), depth + 1),
        key: isScalar(key) ? key.source : '',
      }));
      return { kind: 'map', line, column, children };
    }
    if (!isScalar(node) || node.value === null) return { kind: 'null', line, column };
    return { kind: 'scalar', line, column, text: node.source };
  }

  const [error] = document.errors;
  if (error) refuse(error.pos[0], error.message);
  return settingOf(document.contents, startOf(document.contents), 0);
}

/** @param {unknown} node */
const startOf = (node) => /** @type {import('yaml').Node | null} */ (node)?.range?.[0] ?? 0;
