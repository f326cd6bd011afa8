import fs from 'node:fs';
import { sep } from 'node:path';

import { Failure } from '../../engine/failure.js';
import { readRegularFile, withFile, writeAll } from './descriptors.js';
import { asFailure } from './system-errors.js';

/** @import { Replacement } from '../../engine/host.js' */

const ownerMayWrite = 0o200;

/** Node runs a listener only once synchronous work is over, so Ctrl-C never falls between two related files. */
function deferSignals() {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT']) {
    if (process.listenerCount(signal) === 0) process.once(signal, () => process.kill(process.pid, signal));
  }
}

/** New content that waits beside its file. */
class StagedFile {
  #target = Buffer.alloc(0);
  /** @type {Buffer | undefined} */
  #stagedPath;

  /** @type {(path: Buffer, bytes: Uint8Array) => void} */
  stage(path, bytes) {
    const old = fs.statSync(path, { throwIfNoEntry: false });
    if (old && !old.isFile()) throw new Failure('not a regular file');
    // Renaming would get around the file's own protection. `accessSync` alone lets root write anything.
    if (old && (old.mode & ownerMayWrite) === 0) throw new Failure('Permission denied');
    if (old) fs.accessSync(path, fs.constants.W_OK);
    this.#target = old ? fs.realpathSync.native(path, 'buffer') : Buffer.from(path);

    // Not a template's name, so that one left by a power cut is never read as a source.
    const folder = this.#target.subarray(0, Math.max(this.#target.lastIndexOf('/'), this.#target.lastIndexOf(sep)) + 1);
    const stagedPath = Buffer.concat([folder, Buffer.from(`.vtc-${crypto.randomUUID()}.tmp`)]);
    withFile(stagedPath, { flags: 'wx', mode: old ? 0o600 : 0o666 }, (descriptor) => {
      this.#stagedPath = stagedPath;
      writeAll(descriptor, bytes);
      if (old) copyOwnerAndMode(descriptor, old);
      fs.fsyncSync(descriptor);
    });
  }

  commit() {
    fs.renameSync(/** @type {Buffer} */ (this.#stagedPath), this.#target);
    this.#stagedPath = undefined;
  }

  discard() {
    if (this.#stagedPath) fs.rmSync(this.#stagedPath, { force: true });
  }
}

/** @type {(descriptor: number, old: fs.Stats) => void} */
function copyOwnerAndMode(descriptor, old) {
  try {
    fs.fchownSync(descriptor, old.uid, old.gid);
  } catch {
    // Only a privileged user may give a file away; anyone else becomes its owner, as with an editor.
  }
  fs.fchmodSync(descriptor, old.mode & 0o7777);
}

/** @type {(path: Buffer, bytes: Uint8Array) => void} */
export function saveFile(path, bytes) {
  deferSignals();
  const file = new StagedFile();
  try {
    file.stage(path, bytes);
    file.commit();
  } finally {
    file.discard();
  }
}

/** @param {Replacement & {path: Buffer}} file */
function checkUnchanged({ path, oldBytes, isNew }) {
  if (isNew) {
    if (fs.lstatSync(path, { throwIfNoEntry: false })) throw new Failure('the file exists');
  } else if (!readRegularFile(path, oldBytes.length)?.equals(oldBytes)) {
    throw new Failure('the file changed after it was read');
  }
}

/**
 * @param {(Replacement & {path: Buffer})[]} replaced
 * @returns {string} What to add to the failure's message.
 */
function rollBack(replaced) {
  let trouble = '';
  for (const { path, oldBytes, isNew } of replaced) {
    try {
      if (isNew) fs.rmSync(path);
      else saveFile(path, oldBytes);
    } catch (error) {
      trouble += `; ${path} keeps its edits, since restoring it failed too: ${asFailure(error).message}`;
    }
  }
  return trouble;
}

/**
 * Replaces every file or none.
 * @param {Replacement[]} replacements
 */
export function replaceFiles(replacements) {
  deferSignals();
  const files = replacements.map((file) => ({ ...file, path: Buffer.from(file.path), staged: new StagedFile() }));
  let current = files[0];
  let committed = 0;
  try {
    for (current of files) current.staged.stage(current.path, current.newBytes);
    for (current of files) checkUnchanged(current);
    for (current of files) {
      current.staged.commit();
      committed++;
    }
  } catch (error) {
    throw new Failure(`${current.path}: ${asFailure(error).message}${rollBack(files.slice(0, committed))}`);
  } finally {
    for (const { staged } of files) staged.discard();
  }
}
