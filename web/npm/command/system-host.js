// The counterpart of app/cli/native/system_host.cpp, with the same messages.
import fs from 'node:fs';
import { isatty } from 'node:tty';

import { Failure, Halt } from '../../engine/failure.js';
import { replaceFiles, saveFile } from './atomic-write.js';
import { readRegularFile, readStream, writeAll } from './descriptors.js';
import { parseArguments, parseYaml } from './parsers.js';
import { asFailure, attempt } from './system-errors.js';

/** @import { FileKind, Host } from '../../engine/host.js' */

const standardInput = 0;
const descriptors = { output: 1, log: 2 };

/** @type {(entry: fs.Stats | fs.Dirent<Buffer>) => FileKind} */
function kindOf(entry) {
  if (entry.isFile()) return 'file';
  if (entry.isDirectory()) return 'folder';
  return entry.isSymbolicLink() ? 'link' : 'other';
}

/** @param {Buffer} path */
function isDanglingLink(path) {
  try {
    return !fs.existsSync(path) && fs.lstatSync(path).isSymbolicLink();
  } catch {
    return false;
  }
}

/** @type {Host} */
export const systemHost = {
  read(path, limit) {
    try {
      return readRegularFile(Buffer.from(path), limit);
    } catch (error) {
      const failure = asFailure(error);
      throw isDanglingLink(Buffer.from(path))
        ? new Failure(`the symbolic link leads nowhere: ${failure.message}`)
        : failure;
    }
  },
  readStandardInput: (limit) => attempt(() => readStream(standardInput, limit)),
  list(folder) {
    const entries = attempt(() => fs.readdirSync(Buffer.from(folder), { encoding: 'buffer', withFileTypes: true }));
    return entries.map((entry) => ({ name: entry.name, kind: kindOf(entry) }));
  },
  kindOf: (path) => attempt(() => kindOf(fs.statSync(Buffer.from(path)))),
  realPath: (path) => attempt(() => fs.realpathSync.native(Buffer.from(path), 'buffer')),
  replace: replaceFiles,
  save: (path, bytes) => attempt(() => saveFile(Buffer.from(path), bytes)),
  write(stream, bytes) {
    try {
      writeAll(descriptors[stream], bytes);
    } catch (error) {
      if (stream !== 'output') return;
      // A reader that has seen enough, such as `head`, is no fault to report. Windows calls that EOF.
      const { code } = /** @type {NodeJS.ErrnoException} */ (error);
      if (code === 'EPIPE' || code === 'EOF') throw new Halt();
      throw new Halt(`cannot write to standard output: ${asFailure(error).message}`);
    }
  },
  isColoured: (stream) => !process.env.NO_COLOR && process.env.TERM !== 'dumb' && isatty(descriptors[stream]),
  isTerminal: (stream) => isatty(descriptors[stream]),
  parseArguments,
  parseYaml,
};
