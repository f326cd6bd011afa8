// Loads templates to compare: from folders, from case lists and from the shared edge cases.
import { existsSync, readFileSync, readdirSync, statSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

/**
 * @typedef {object} Case
 * @property {string} name
 * @property {'html' | 'vue'} kind A bare template, or a single-file component.
 * @property {string} source
 */

export const projectRoot = fileURLToPath(new URL('../..', import.meta.url));

/**
 * A case list holds one template a line. A line that opens with a double quote is a JSON string, and one that opens
 * with "# " is a comment. The lines of a `*.vue.txt` list are whole single-file components.
 * @param {string} path
 * @returns {Case[]}
 */
function readCaseList(path) {
  const kind = path.endsWith('.vue.txt') ? 'vue' : 'html';
  return readFileSync(path, 'utf8')
    .split(/\r?\n/)
    .flatMap((line, index) => {
      if (line === '' || line.startsWith('# ')) return [];
      return { name: `${basename(path)}:${index + 1}`, kind, source: line.startsWith('"') ? JSON.parse(line) : line };
    });
}

/**
 * The line of a case list that holds this source.
 * @param {string} source
 */
export function caseListLine(source) {
  const isPlain = /^<[ -~]*>$/.test(source);
  const escape = (/** @type {string} */ unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return isPlain ? source : JSON.stringify(source).replace(/[^\S ]|[\x7f-\x9f\u200b]/g, escape);
}

/**
 * Every template under a path: `.vue` and `.html` files, and the case lists that `include` lets through.
 * @param {string} path
 * @param {RegExp} [include] Tested against the name of each file found in a folder.
 * @returns {Case[]}
 */
export function loadCases(path, include = /\.(vue|html)$/i) {
  if (statSync(path).isDirectory()) {
    return readdirSync(path)
      .sort()
      .map((entry) => join(path, entry))
      .filter((entry) => existsSync(entry) && (statSync(entry).isDirectory() || include.test(entry)))
      .flatMap((entry) => loadCases(entry, include));
  }
  if (path.endsWith('.txt')) return readCaseList(path);
  const kind = /\.vue$/i.test(path) ? 'vue' : 'html';
  return [{ name: relative(projectRoot, path), kind, source: readFileSync(path, 'utf8') }];
}

/** @param {string} folder Relative to the project's root. */
export function loadCaseLists(folder) {
  return loadCases(join(projectRoot, folder), /\.txt$/);
}

/** The committed templates, and the real ones where they have been fetched. */
export function loadCorpus() {
  return loadCases(join(projectRoot, 'corpus'));
}

/** @returns {(Case & {exact: boolean})[]} */
export function loadEdgeCases() {
  /** @type {{name: string, template: string, exact: boolean}[]} */
  const entries = JSON.parse(readFileSync(join(projectRoot, 'tests/cases/edge-templates.json'), 'utf8'));
  return entries.map(({ name, template, exact }) => ({ name, kind: 'html', source: template, exact }));
}
