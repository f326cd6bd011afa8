// Compiles Less with the real compiler, and with one version's pinned packages to import from.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { runtimeFolder } from '../../tools/apps/libraries.js';
import { project } from './run-vtc.js';

/** The CSS of `entry`, which is a stylesheet of `files` or a component with one <style> block. */
export async function compileLess(files, entry, version) {
  const less = createRequire(join(runtimeFolder(3), 'package.json'))('less');
  const text = /<style.*>([^]*)<\/style>/.exec(files[entry])?.[1] ?? files[entry];
  const { css } = await less.render(text.replaceAll(/(?<=@import ['"])~/g, ''), {
    filename: join(project(files).folder, entry),
    paths: [join(runtimeFolder(version), 'node_modules')],
    javascriptEnabled: true,
  });
  return css;
}
