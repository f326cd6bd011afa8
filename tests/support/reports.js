// Makes the HTML reports of small projects.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './project-files.js';
import { binary, project, runProgram } from './run-vtc.js';

export function benchReport(corpus, ...flags) {
  const { folder } = project(corpus);
  const args = ['--corpus', '.', '--out', 'out', '--benchmark_filter=none', ...flags];
  assert.equal(runProgram(`${binary}-bench`, args, { cwd: folder }).status, 0);
  return join(folder, 'out/report.html');
}

/** `audited` is what `project` gives. */
export function auditReport(audited, ...args) {
  const path = join(scratchFolder(), 'audit.html');
  writeFileSync(path, audited.run(['audit', '--format', 'html', ...args]).stdout);
  return path;
}
