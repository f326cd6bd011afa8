// Runs vtc's audit and fix commands on projects that are held as file name to content.
import { join } from 'node:path';
import { readProject } from './project-files.js';
import { project } from './run-vtc.js';

/** The findings of audit records, each with its `file`. */
export const findingsOf = (records) =>
  records.flatMap(({ file, findings = [] }) => findings.map((finding) => ({ ...finding, file: join(file) })));

/** Those of `info` level too. */
export const auditProject = (files) => findingsOf(project(files).records(['audit', '--all', '.']));

/** The files after `vtc fix --write` with these flags. */
export function fixProject(files, ...flags) {
  const { folder, run } = project(files);
  run(['fix', '--write', ...flags, '.']);
  return readProject(folder);
}

export const isCertainProblem = ({ severity, certainty }) => severity !== 'info' && certainty === 'certain';

/** Of a rule that applies to nearly every template. */
export const isCommonplace = ({ rule }) =>
  ['boolean-attribute-text', 'comment-in-dom', 'fragment-anchors'].includes(rule);
