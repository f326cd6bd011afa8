import fs from 'node:fs';

import { Failure } from '../../engine/failure.js';

/**
 * @template Result
 * @param {fs.PathLike} path
 * @param {{flags: number | string, mode?: number}} how
 * @param {(descriptor: number) => Result} use
 */
export function withFile(path, { flags, mode }, use) {
  const descriptor = fs.openSync(path, flags, mode);
  try {
    return use(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/**
 * @param {Buffer} path
 * @param {number} limit
 * @returns {Buffer | null} Null if the file is over the limit.
 */
export function readRegularFile(path, limit) {
  // Without O_NONBLOCK, opening a named pipe waits for a writer.
  return withFile(path, { flags: fs.constants.O_RDONLY | fs.constants.O_NONBLOCK }, (descriptor) => {
    const status = fs.fstatSync(descriptor);
    if (status.isDirectory()) throw new Failure('this is a folder, not a file');
    if (!status.isFile()) throw new Failure('not a regular file: it is a named pipe or a device');
    return status.size > limit ? null : fs.readFileSync(descriptor);
  });
}

/**
 * A parent process may hand over a pipe that does not block, and synchronous code cannot poll it.
 * @param {() => number} transfer
 */
function whenReady(transfer) {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/**
 * @param {number} descriptor
 * @param {number} limit
 * @returns {Buffer | null} Null as soon as the stream is over the limit.
 */
export function readStream(descriptor, limit) {
  const bytes = Buffer.allocUnsafe(limit + 1);
  for (let size = 0; size <= limit;) {
    const count = whenReady(() => fs.readSync(descriptor, bytes.subarray(size)));
    if (count === 0) return bytes.subarray(0, size);
    size += count;
  }
  return null;
}

/** @type {(descriptor: number, bytes: Uint8Array) => void} */
export function writeAll(descriptor, bytes) {
  for (let written = 0; written < bytes.length;) written += whenReady(() => fs.writeSync(descriptor, bytes, written));
}
