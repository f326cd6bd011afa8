import { Failure } from './failure.js';
import { decode } from './text.js';

/** @import { Engine } from './engine.js' */
/** @import { Arguments, FileKind, Host, Replacement, Setting, Stream } from './host.js' */

/**
 * @typedef {object} Job
 * @property {Record<string, string>} [files] The whole file system: each file's text under its path.
 * @property {string[]} [paths] The operands. By default, the .vue and .html files.
 * @property {Record<string, string | number | boolean | string[] | undefined>} [flags] Without their dashes.
 * @property {object} [config] What vtc.yaml would hold.
 */

/**
 * Runs one command of `vtc` on files in memory. `files` comes back with what the command wrote.
 * @param {Engine} engine
 * @param {string} command
 * @param {Job} job
 * @returns {{status: number, output: string, log: string, files: Record<string, string>}}
 */
export function runInMemory(engine, command, job) {
  const host = new MemoryHost(job);
  const status = engine.run([command], host);
  return { status, ...host.printed, files: host.files };
}

/** @param {Record<string, string>} files */
export const templatesOf = (files) => Object.keys(files).filter((name) => /\.(vue|html)$/i.test(name));

const configurationPath = '/vtc.yaml';

/** @param {string} path Relative to the root, which is the working folder. */
function absolute(path) {
  const segments = [];
  for (const segment of path.split('/')) {
    if (segment === '..') segments.pop();
    else if (segment !== '' && segment !== '.') segments.push(segment);
  }
  return `/${segments.join('/')}`;
}

/** @type {(value: unknown, key?: string) => Setting} */
function settingOf(value, key) {
  if (value === null) return { kind: 'null', key };
  if (Array.isArray(value)) return { kind: 'list', key, children: value.map((item) => settingOf(item)) };
  if (typeof value !== 'object') return { kind: 'scalar', key, text: String(value) };
  return { kind: 'map', key, children: Object.entries(value).map(([name, item]) => settingOf(item, name)) };
}

/**
 * JSON would drop a function without a word, and Vue takes some of its options as functions.
 * @type {(key: string, value: unknown) => unknown}
 */
function refuseFunctions(key, value) {
  if (typeof value === 'function') throw new TypeError(`${key}: expected data, not a function`);
  return value;
}

/** @implements {Host} */
export class MemoryHost {
  printed = { output: '', log: '' };
  /** @type {Map<string, string>} From absolute paths to the keys of `files`. */
  #names = new Map();
  /** @type {Map<string, Map<string, FileKind>>} */
  #folders = new Map([['/', new Map()]]);
  #job;

  /** @param {Job} job */
  constructor(job) {
    this.#job = job;
    this.configuration = JSON.stringify(job.config ?? {}, refuseFunctions);
    this.files = { ...job.files };
    for (const name of Object.keys(this.files)) this.#add(name);
  }

  /** @param {string} name */
  #add(name) {
    if (typeof this.files[name] !== 'string') throw new TypeError(`the text of ${name} must be a string`);
    const path = absolute(name);
    this.#names.set(path, name);
    const segments = path.split('/');
    for (let count = 1; count < segments.length; count++) {
      const folder = segments.slice(0, count).join('/') || '/';
      const entries = this.#folders.get(folder) ?? new Map();
      this.#folders.set(folder, entries.set(segments[count], count + 1 < segments.length ? 'folder' : 'file'));
    }
  }

  /** @param {Uint8Array} path */
  read(path) {
    const wanted = absolute(decode(path));
    if (wanted === configurationPath) return this.configuration;
    return this.files[this.#names.get(wanted) ?? missing()];
  }

  readStandardInput = missing;

  /** @param {Uint8Array} folder */
  list(folder) {
    return Array.from(this.#folders.get(absolute(decode(folder))) ?? missing(), ([name, kind]) => ({ name, kind }));
  }

  /** @param {Uint8Array} path */
  kindOf(path) {
    const wanted = absolute(decode(path));
    if (wanted === configurationPath || this.#names.has(wanted)) return 'file';
    return this.#folders.has(wanted) ? 'folder' : missing();
  }

  /** @param {Uint8Array} path */
  realPath(path) {
    return absolute(decode(path));
  }

  /** @param {Replacement[]} files */
  replace(files) {
    for (const { path, newBytes } of files) this.save(path, newBytes);
  }

  /** @type {Host['save']} */
  save(path, bytes) {
    const name = this.#names.get(absolute(decode(path))) ?? decode(path);
    this.files[name] = decode(bytes);
    this.#add(name);
  }

  /** @type {(stream: Stream, bytes: Uint8Array) => void} */
  write(stream, bytes) {
    this.printed[stream] += decode(bytes);
  }

  isColoured() {
    return false;
  }

  isTerminal() {
    return false;
  }

  /** @returns {Arguments} */
  parseArguments() {
    const { flags = {}, paths = templatesOf(this.files) } = this.#job;
    const given = Object.entries(flags).filter(([, value]) => value !== undefined && value !== false);
    return {
      flags: given.flatMap(([name, values]) =>
        [values].flat().map((value) => /** @type {[string, string]} */ ([name, value === true ? '' : String(value)])),
      ),
      operands: paths,
    };
  }

  /** @param {string} text The configuration, or a list or map in `--option`. Both are JSON here. */
  parseYaml(text) {
    try {
      return settingOf(JSON.parse(text));
    } catch {
      throw new Failure('1:1: not valid JSON');
    }
  }
}

/** @returns {never} */
function missing() {
  throw new Failure('No such file or directory');
}
