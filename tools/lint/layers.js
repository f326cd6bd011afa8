// The direction in which C++ files may include each other. docs/architecture.md explains the layers.

/** From the bottom up. A folder may include itself and the rows above its own, but no other folder of its row. */
const rows = [
  ['common/base'],
  ['common/html', 'common/js'],
  ['common/pug'],
  ['common/sfc'],
  ['compilers/v2', 'compilers/v3'],
  ['analysis/source'],
  ['analysis/project'],
  ['analysis/diff', 'analysis/explain', 'analysis/stages'],
  ['migration/catalogue'],
  ['migration/audit'],
  ['migration/rules', 'migration/fix'],
  ['migration/plan'],
  ['optimize'],
  ['api', 'app/output'],
  ['app/commands'],
  ['app/cli', 'web/wasm'],
  ['bench'],
  ['packaging'],
  ['tests', 'examples'],
];

/** @param {string} path */
function layerOf(path) {
  for (const [row, folders] of rows.entries()) {
    const folder = folders.find((candidate) => path.startsWith(`${candidate}/`));
    if (folder) return { row, folder };
  }
}

/**
 * One message for each include of a file that goes the wrong way.
 * @param {string} path From the project's root.
 * @param {string} source
 */
export function layerFaults(path, source) {
  const own = layerOf(path);
  if (!own) return [`${path}: its folder is in no layer; add it to tools/lint/layers.js`];
  return source.split('\n').flatMap((line, index) => {
    const target = /^\s*#\s*include\s*["<]([^">]+)/.exec(line)?.[1] ?? '';
    const place = `${path}:${index + 1}`;
    if (target.split('/').includes('..')) return [`${place}: name ${target} from the project's root`];
    const used = layerOf(target);
    const isAllowed = !used || used.folder === own.folder || used.row < own.row;
    return isAllowed ? [] : [`${place}: ${own.folder} may not include ${used.folder}`];
  });
}
