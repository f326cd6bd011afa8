// The engine's paths use `/`, and an absolute one starts with it. So `C:\app` is `/C:/app` there.
import { decode } from '../../engine/text.js';

/** @import { Host, Text } from '../../engine/host.js' */

/** @param {Text} path */
const toEngine = (path) =>
  (typeof path === 'string' ? path : decode(path)).replaceAll('\\', '/').replace(/^(?=[a-z]:\/)/i, '/');

/** @param {Uint8Array} path */
const toWindows = (path) => Buffer.from(decode(path).replace(/^\/([a-z]:)\/?/i, '$1/'));

/**
 * @param {Host} host Takes and gives Windows paths.
 * @returns {Host}
 */
export function withWindowsPaths(host) {
  return {
    ...host,
    read: (path, limit) => host.read(toWindows(path), limit),
    list: (folder) => host.list(toWindows(folder)),
    kindOf: (path) => host.kindOf(toWindows(path)),
    realPath: (path) => toEngine(host.realPath(toWindows(path))),
    replace: (files) => host.replace(files.map((file) => ({ ...file, path: toWindows(file.path) }))),
    save: (path, bytes) => host.save(toWindows(path), bytes),
    parseArguments(words, table) {
      const { flags, operands } = host.parseArguments(words, table);
      // Every other flag's value is a path, or a word with no backslash or colon.
      return {
        flags: flags.map(([name, value]) => [name, name === 'option' ? value : toEngine(value)]),
        operands: operands.map(toEngine),
      };
    },
  };
}
