// Switches a small project, and compares its configuration files with a patch.
import assert from 'node:assert/strict';
import { readProject } from './project-files.js';
import { project } from './run-vtc.js';

export const vueCli = { '@vue/cli-service': '~4.5.0', '@vue/cli-plugin-babel': '~4.5.0' };
export const webpack = { webpack: '^4.46.0', 'vue-loader': '^15.9.8' };
export const vite = { vite: '^4.5.0' };

/** One side of a patch, in which each line starts with `-`, `+` or a space, after the indent that all share. */
function sideOf(patch, sign) {
  const lines = patch.split('\n').slice(1, -1);
  const margin = Math.min(...lines.filter(Boolean).map((line) => line.search(/\S/) - (/^ *[-+]/.test(line) ? 0 : 1)));
  const own = lines.filter((line) => [sign, ' ', undefined].includes(line[margin]));
  return own.map((line) => `${line.slice(margin + 1)}\n`).join('');
}

/** The files before and after. One that has no lines before does not exist yet. */
export function sides(patches) {
  const all = (sign) => Object.entries(patches).map(([name, patch]) => [name, sideOf(patch, sign)]);
  return { before: Object.fromEntries(all('-').filter(([, text]) => text)), after: Object.fromEntries(all('+')) };
}

/** Runs `vtc migrate --write`. `tasks` are the ids of those on settings. */
export function switched(packages, files, fields = {}) {
  const manifest = { dependencies: { vue: '^2.6.14' }, devDependencies: packages, ...fields };
  const { folder, run, write } = project({
    'package.json': `${JSON.stringify(manifest, null, 2)}\n`,
    'src/App.vue': '<template><p>Open</p></template>\n',
    ...files,
  });
  const again = () => {
    const { status, stderr } = run(['migrate', '--write']);
    assert.ok(status <= 1, stderr);
    const written = readProject(folder);
    const ids = [...(written['MIGRATION.md'] ?? '').matchAll(/^Task `(.+?)`/gm)].map(([, id]) => id);
    const result = JSON.parse(written['package.json']);
    return {
      files: written,
      tasks: ids.filter((id) => !id.startsWith('package')).sort(),
      manifest: result,
      packages: { ...result.dependencies, ...result.devDependencies },
      again,
      write,
    };
  };
  return again();
}

/** The files change as their patches say, only `tasks` are left, and a second run changes nothing. */
export function assertSwitch(packages, patches, { sources = {}, tasks = [], adds = [], drops = [] } = {}) {
  const { before, after } = sides(patches);
  const result = switched(packages, { ...before, ...sources });
  for (const [name, text] of Object.entries(after)) assert.equal(result.files[name], text);
  assert.deepEqual(result.tasks, tasks);
  assert.deepEqual(
    [...adds, ...drops].filter((name) => name in result.packages),
    adds,
  );
  assert.deepEqual(result.again().files, result.files);
}
