import { getSystemErrorMap } from 'node:util';

import { Failure } from '../../engine/failure.js';

/**
 * The native program prints the C library's words. Node's are the same in lower case, but for these.
 * @type {Record<string, string>}
 */
const wordings = {
  EIO: 'Input/output error',
  EISDIR: 'Is a directory',
  ELOOP: 'Too many levels of symbolic links',
  ENAMETOOLONG: 'File name too long',
};

/**
 * Turns the error of a system call into a `Failure`, and leaves any other as it is.
 * @param {unknown} error
 */
export function asFailure(error) {
  const { errno } = /** @type {NodeJS.ErrnoException} */ (error);
  if (errno === undefined) return /** @type {Error} */ (error);
  const [code, words] = getSystemErrorMap().get(errno) ?? ['', `system error ${-errno}`];
  return new Failure(wordings[code] ?? words[0].toUpperCase() + words.slice(1));
}

/**
 * @template Result
 * @param {() => Result} action
 */
export function attempt(action) {
  try {
    return action();
  } catch (error) {
    throw asFailure(error);
  }
}
