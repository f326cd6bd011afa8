// The package's module. Each function runs the command of its name on text in memory; index.d.ts describes them.
import { MemoryHost, runInMemory, templatesOf } from '../engine/memory-host.js';
import { packagedEngine } from './packaged-engine.js';

/** @import * as vtc from './types.js' */
/** @import { Job } from '../engine/memory-host.js' */

const engine = packagedEngine();
// Making a host takes 6% of the time to compile a typical template.
const hostWithoutOptions = new MemoryHost({});
const misuse = 2;
const defaultFilename = 'template.html';

/** @type {(command: string, job: Job) => {records: any[], files: Record<string, string>}} */
function run(command, job) {
  const { status, output, log, files } = runInMemory(engine, command, {
    ...job,
    flags: { ...job.flags, format: 'jsonl' },
  });
  // The options reach the command as a configuration file that the caller never saw.
  if (status === misuse) throw new TypeError(log.replace(/^vtc: (\/vtc\.yaml:1:1: )?/, '').trimEnd());
  return {
    records: output
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line)),
    files,
  };
}

/** @type {(command: string, source: string, options: vtc.TemplateOptions, flags?: Job['flags']) => any[]} */
function runOnTemplate(command, source, { filename = defaultFilename, ...config }, flags) {
  return run(command, { files: { [filename]: source }, paths: [filename], config, flags }).records;
}

/** @type {(source: string, target: string, options: vtc.TemplateOptions) => vtc.Vue2Record | vtc.Vue3Record} */
function compileFor(source, target, options) {
  const { filename: file = defaultFilename, ...config } = options;
  if (typeof source === 'string' && (target === 'v2' || target === 'v3')) {
    const host = Object.keys(config).length === 0 ? hostWithoutOptions : new MemoryHost({ config });
    const version = target === 'v2' ? 2 : 3;
    const [diagnostics, code, ...staticRenderFns] = engine.compile(
      { version, name: file, text: source, configurationKey: host.configuration },
      host,
    );
    if (code !== undefined) {
      const { errors = [], warnings = [] } = diagnostics === '' ? {} : JSON.parse(diagnostics);
      return target === 'v2'
        ? { file, target, render: code, staticRenderFns, errors, warnings, sfcErrors: [] }
        : { file, target, code, errors, warnings, sfcErrors: [] };
    }
  }
  return runOnTemplate('compile', source, options, { target })[0];
}

/** @type {(source: string, options?: vtc.TemplateOptions & {target?: string}) => object} */
export function compile(source, { target, ...options } = {}) {
  if (target !== undefined) return compileFor(source, target, options);
  return { v2: compileFor(source, 'v2', options), v3: compileFor(source, 'v3', options) };
}

/** @type {typeof vtc.diff} */
export function diff(source, options = {}) {
  return runOnTemplate('diff', source, options)[0];
}

/** @type {typeof vtc.explain} */
export function explain(source, { items, conditions, ...options } = {}) {
  return runOnTemplate('explain', source, options, { items, conditions: conditions?.toString() })[0];
}

/** @type {typeof vtc.audit} */
export function audit(files, { all, ...config } = {}) {
  return templatesOf(files).length > 0 ? run('audit', { files, config, flags: { all } }).records : [];
}

/** @type {typeof vtc.fix} */
export function fix(files, { unsafe, keepVue2, force, ...config } = {}) {
  // A fix may also edit the project's scripts and stylesheets, which only a folder among the paths allows.
  return run('fix', {
    files,
    config,
    paths: [...templatesOf(files), '.'],
    flags: { unsafe, 'keep-vue2': keepVue2, force, write: true },
  });
}
