#!/usr/bin/env node
import { systemHost } from './command/system-host.js';
import { packagedEngine } from './packaged-engine.js';

try {
  process.exitCode = packagedEngine().run(process.argv.slice(2), systemHost);
} catch (error) {
  process.stderr.write(`vtc: ${/** @type {Error} */ (error).message}\n`);
  process.exitCode = 1;
}
