// Bundles the playground, its editor, the lessons and the engine into one file: build/web/index.html.
import { build } from 'esbuild';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { guestScripts, runtimePackages } from '../runtime/guest-scripts.js';
import { readLessons } from './lessons.js';

const root = fileURLToPath(new URL('../..', import.meta.url));

/** @type {import('esbuild').Plugin} Browsers load nothing beside a `file:` page, so these go into the script. */
const bundledModules = {
  name: 'vtc',
  setup(bundler) {
    bundler.onResolve({ filter: /^vtc:engine$/ }, () => ({ path: join(root, 'build/wasm/bin/vtc.wasm') }));
    bundler.onResolve({ filter: /^vtc:/ }, ({ path }) => ({ path, namespace: 'vtc' }));
    bundler.onLoad({ filter: /^vtc:/, namespace: 'vtc' }, async ({ path }) => ({
      contents: JSON.stringify(path === 'vtc:lessons' ? readLessons(root) : await guestScripts()),
      loader: 'json',
    }));
  },
};

const sharedStyles = readdirSync(join(root, 'web/ui/styles'))
  .sort()
  .map((name) => `web/ui/styles/${name}`);
const ownStyles = ['web/playground/playground.css', 'web/playground/run/run.css'];
const styles = [...sharedStyles, ...ownStyles].map((path) => readFileSync(join(root, path), 'utf8'));
const { outputFiles, metafile } = await build({
  absWorkingDir: root,
  entryPoints: ['web/playground/main.js'],
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2023',
  loader: { '.wasm': 'binary', '.html': 'text' },
  plugins: [bundledModules],
  metafile: true,
  write: false,
});

/** The licences of the bundled packages ask that their notices go with every copy. */
function licenceNotices() {
  const packages = Object.keys(metafile.inputs).flatMap(
    (path) => /(?<=node_modules\/)(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
  );
  const noticeOf = (/** @type {string} */ name) =>
    `${name}\n${readFileSync(join(root, 'node_modules', name, 'LICENSE'))}`;
  return [...new Set([...packages, ...runtimePackages])].sort().map(noticeOf).join('\n');
}

const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>vtc playground</title>
<style>${styles.join('')}</style>
<body>
<p class="empty">The playground is starting. It needs JavaScript and WebAssembly.</p>
<script type="module">${outputFiles[0].text.replaceAll('<!--', '\\x3C!--')}</script>
</body>
</html>
<!--
${licenceNotices()}-->
`;
mkdirSync(join(root, 'build/web'), { recursive: true });
writeFileSync(join(root, 'build/web/index.html'), page);
console.error(`build/web/index.html: ${Math.round(Buffer.byteLength(page) / 1000)} kB`);
