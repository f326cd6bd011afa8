import { runInMemory } from '../engine/memory-host.js';
import { errorsOf } from '../ui/diagnostics-view.js';
import { wholeFile } from '../ui/source.js';
import { versions } from '../ui/versions.js';
import { detectInputKind, detectLibraries, inputKinds, libraries } from './input-kind.js';
import { configOf } from './switches.js';

/** @import { Engine } from '../engine/engine.js' */
/** @import { Job } from '../engine/memory-host.js' */
/** @import { FileFixes } from '../npm/types.js' */
/** @import { Advice, Audited, Compiled, ExplainedNode, Explanation } from '../ui/records.js' */
/** @import { Version } from '../ui/versions.js' */
/** @import { Plan } from './plan-view.js' */
/** @import { State } from './state.js' */

/** Why a command has no result for the text. */
export class NoResult extends Error {}

/** Runs the commands of `vtc` on the text in the editor. Nothing here evaluates that text. */
export class Workbench {
  #engine;
  #state;
  #config;
  /** @type {Map<string, any>} */
  #records = new Map();
  /** @type {Plan | undefined} */
  #plan;

  /**
   * @param {Engine} engine
   * @param {State} state
   */
  constructor(engine, state) {
    const { template, input, library, switched } = state;
    this.#engine = engine;
    this.#state = state;
    this.#config = configOf(switched);
    this.source = wholeFile(template);
    this.libraries =
      library === 'none' ? [] : Object.hasOwn(libraries, library) ? [library] : detectLibraries(template);
    this.kind = Object.hasOwn(inputKinds, input) ? input : detectInputKind(template);
  }

  get file() {
    return inputKinds[this.kind].file;
  }

  get holds() {
    return inputKinds[this.kind].holds;
  }

  /** @param {State} state One with the same text and options, for which all records so far hold. */
  follow(state) {
    this.#state = state;
  }

  /** @type {(changes: Partial<State>) => Workbench} */
  with(changes) {
    return new Workbench(this.#engine, { ...this.#state, ...changes });
  }

  /** @type {(command: string, flags?: Job['flags']) => any} The command's JSON Lines record. */
  record(command, flags = {}) {
    const record = this.#recordOrRefusal(command, flags);
    if (record.reason) throw new NoResult(record.reason);
    return record;
  }

  /** @type {(target: Version) => Compiled} */
  compiled(target) {
    return this.record('compile', { target, origins: true });
  }

  /** @type {(target: Version) => Partial<Compiled>} Without code if the text has no template. */
  compiledOrNothing(target) {
    return this.#recordOrRefusal('compile', { target, origins: true });
  }

  /** @param {Version} target */
  errors(target) {
    return errorsOf(this.compiledOrNothing(target));
  }

  /** The versions whose build would stop at this text. */
  rejecting() {
    return versions.filter((version) => this.errors(version).length > 0);
  }

  /** @returns {Audited} It may have both findings and a reason why a part was not read. */
  audit() {
    if (this.holds === 'Packages') return { file: this.file, ...this.plan().unread[0] };
    return this.#recordOrRefusal('audit', { all: true });
  }

  /** @returns {Plan} For an application that uses each of its packages, since only those can block it. */
  plan() {
    const planWith = (/** @type {string} */ script) => {
      const files = { [this.file]: this.source.text, 'main.js': script };
      const { output, log } = runInMemory(this.#engine, 'migrate', { files, paths: ['.'], flags: { format: 'jsonl' } });
      return /** @type {Plan} */ (output ? JSON.parse(output) : { dependencies: [], unread: [{ reason: log }] });
    };
    const importOf = (/** @type {{name: string}} */ { name }) => `import ${JSON.stringify(name)}\n`;
    return (this.#plan ??= planWith(planWith('').dependencies.map(importOf).join('')));
  }

  /** @returns {Explanation} */
  explanation() {
    return this.record('explain', this.#scenario);
  }

  /** @returns {ExplainedNode[]} Empty if the text has no template. */
  nodes() {
    return this.#recordOrRefusal('explain', this.#scenario).nodes ?? [];
  }

  /** @returns {Advice} */
  rewrites() {
    return this.record('optimize', { items: this.#state.items, target: 'both', all: true });
  }

  get #scenario() {
    return { items: this.#state.items, assume: this.#state.assumed };
  }

  /** @returns {Pick<FileFixes, 'fixed' | 'withheld'> & {text: string}} The text with every safe fix applied. */
  fixSafely() {
    // Were a file mistaken for a bare template, this rule's fix would delete its script and styles.
    const config = { ...this.#config, rules: this.kind === 'html' ? { 'script-or-style-tag': 'off' } : {} };
    const { record, files } = this.#run('fix', { write: true }, config);
    return { fixed: [], withheld: [], ...record, text: files[this.file] };
  }

  /** @type {(command: string, flags: Job['flags']) => any} */
  #recordOrRefusal(command, flags) {
    if (this.holds !== 'Template' && command !== 'audit') return {};
    const key = JSON.stringify([command, flags]);
    if (!this.#records.has(key)) this.#records.set(key, this.#run(command, flags, this.#config).record);
    return this.#records.get(key);
  }

  /** @type {(command: string, flags: Job['flags'], config: object) => {record: any, files: Record<string, string>}} */
  #run(command, flags, config) {
    const dependencies = Object.fromEntries(this.libraries.map((name) => [name, libraries[name].version]));
    const manifest = { 'package.json': JSON.stringify({ dependencies: { vue: '^2.7.16', ...dependencies } }) };
    const { output, log, files } = runInMemory(this.#engine, command, {
      files: { ...(this.libraries.length > 0 && manifest), [this.file]: this.source.text },
      paths: [this.file],
      flags: { ...flags, format: 'jsonl' },
      config,
    });
    // A script without findings gets no record.
    return {
      record: output ? JSON.parse(output.split('\n', 1)[0]) : { reason: this.holds === 'Script' ? undefined : log },
      files,
    };
  }
}
