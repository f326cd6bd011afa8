#!/usr/bin/env node
import { Halt } from '../engine/failure.js';
import { systemHost } from './command/system-host.js';
import { withWindowsPaths } from './command/windows-paths.js';
import { packagedEngine } from './packaged-engine.js';

const host = process.platform === 'win32' ? withWindowsPaths(systemHost) : systemHost;

try {
  process.exitCode = packagedEngine().run(process.argv.slice(2), host);
} catch (error) {
  // A crash must not pass for findings, so it gets the status that sysexits.h has for an internal error.
  process.exitCode = error instanceof Halt ? 1 : 70;
  const cause = error instanceof Halt ? error.message : error;
  if (cause) console.error('vtc:', cause);
}
