#!/usr/bin/env node
import { systemHost } from './command/system-host.js';
import { withWindowsPaths } from './command/windows-paths.js';
import { packagedEngine } from './packaged-engine.js';

const host = process.platform === 'win32' ? withWindowsPaths(systemHost) : systemHost;

try {
  process.exitCode = packagedEngine().run(process.argv.slice(2), host);
} catch (error) {
  process.stderr.write(`vtc: ${/** @type {Error} */ (error).message}\n`);
  process.exitCode = 1;
}
