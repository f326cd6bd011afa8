// Each request that web/wasm makes: how its arguments become a call of the host, and
// the result a row of numbers and texts.
import { Halt } from './failure.js';
import { decode } from './text.js';

/** @import { Host, Setting, Stream, Text } from './host.js' */
/** @typedef {(Text | number)[]} Row */

// In the order of the C++ enumerations.
const fileKinds = ['file', 'folder', 'link', 'other'];
const settingKinds = ['null', 'scalar', 'list', 'map'];

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => Row} rowOf
 * @returns {Row}
 */
export const listRow = (items, rowOf) => [items.length, ...items.flatMap(rowOf)];

/** @type {(content: Text | null) => Row} */
const contentRow = (content) => (content === null ? [0] : [1, content]);

/** @type {(setting: Setting) => Row} */
function settingRow({ kind, key = '', text = '', children = [], line = 1, column = 1 }) {
  return [settingKinds.indexOf(kind), key, text, ...listRow(children, settingRow), line, column];
}

/** @param {Uint8Array} bytes */
const streamOf = (bytes) => /** @type {Stream} */ (decode(bytes));
/** @param {Uint8Array} bytes Each name is followed by a space. */
const namesOf = (bytes) => decode(bytes).split(' ').slice(0, -1);

/** @type {Record<string, (host: Host, values: Uint8Array[]) => Row | void>} */
export const requests = {
  read: (host, [limit, path]) => contentRow(host.read(path, Number(decode(limit)))),
  readStandardInput: (host, [limit]) => contentRow(host.readStandardInput(Number(decode(limit)))),
  list: (host, [folder]) => listRow(host.list(folder), ({ name, kind }) => [name, fileKinds.indexOf(kind)]),
  kindOf: (host, [path]) => [fileKinds.indexOf(host.kindOf(path))],
  realPath: (host, [path]) => [host.realPath(path)],
  replace(host, values) {
    const files = [];
    for (let index = 0; index < values.length; index += 4) {
      const [path, oldBytes, newBytes, mark] = values.slice(index, index + 4);
      files.push({ path, oldBytes, newBytes, isNew: mark.length > 0 });
    }
    host.replace(files);
  },
  save: (host, [path, bytes]) => host.save(path, bytes),
  write: (host, [stream, bytes]) => host.write(streamOf(stream), bytes),
  isColoured: (host, [stream]) => [Number(host.isColoured(streamOf(stream)))],
  isTerminal: (host, [stream]) => [Number(host.isTerminal(streamOf(stream)))],
  outOfMemory() {
    throw new Halt('out of memory');
  },
  parseArguments(host, [switches, withValues, ...words]) {
    const table = { switches: namesOf(switches), withValues: namesOf(withValues) };
    const { flags, operands } = host.parseArguments(words.map(decode), table);
    return [...listRow(flags, (use) => use), ...listRow(operands, (operand) => [operand])];
  },
  parseYaml: (host, [text]) => settingRow(host.parseYaml(decode(text))),
};
