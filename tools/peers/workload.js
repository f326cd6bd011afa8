// Chooses the templates that every compiler is given, and what the official compilers make of them.
import { loadCases } from '../oracle/cases.js';
import { bareTemplates } from '../oracle/cut.js';
import { compileOfficially } from '../oracle/official.js';
import { selectSets } from '../oracle/option-sets.js';

/**
 * @typedef {'v2' | 'v3'} Target
 * @typedef {{source: string, expected: Record<Target, string>}} Template
 */

/**
 * The generated code of an official result or of one of vtc's records, as one text.
 * @param {Record<string, any>} fields
 * @returns {string}
 */
export function joinedCode({ code, render, staticRenderFns = [] }) {
  return code ?? [render, ...staticRenderFns].join('\n');
}

/**
 * Templates that Vue 3 rejects are left out, since a compiler that stops at the first error would seem fast.
 * @param {string[]} paths
 * @returns {Template[]}
 */
export function loadTemplates(paths) {
  const files = paths.flatMap((path) => loadCases(path));
  return [...files.filter(({ kind }) => kind === 'html'), ...bareTemplates(files)].flatMap((template) => {
    const [v2, v3] = selectSets('v2,v3').map((set) => compileOfficially(template, set));
    if (v2.status !== 'compiled' || v3.status !== 'compiled' || v3.errors.length > 0) return [];
    return { source: template.source, expected: { v2: joinedCode(v2.code), v3: joinedCode(v3.code) } };
  });
}

/**
 * Puts several templates in each file, so that the comparison is of compilers and not of the file system.
 * @param {Template[]} templates
 * @param {number} perFile
 */
export function wrapTemplates(templates, perFile) {
  const sources = templates.map(({ source }) => source);
  if (perFile === 1) return sources;
  return Array.from(
    { length: Math.ceil(sources.length / perFile) },
    (_, file) => `<div>${sources.slice(file * perFile, (file + 1) * perFile).join('')}</div>`,
  );
}
