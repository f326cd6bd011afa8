// Takes the pictures in docs/images. Usage, after `scripts/build` and `scripts/build web`:
// node tools/playground/pictures.js [playground] [report] [audit]
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { binary } from '../oracle/vtc.js';
import { launchChromium } from '../runtime/chromium.js';

const root = fileURLToPath(new URL('../..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'vtc-pictures-'));

/** @type {Record<string, {height: number, make: () => string}>} Each `make` gives the path of a page. */
const pictures = {
  playground: { height: 860, make: () => join(root, 'build/web/index.html') },
  report: {
    height: 910,
    make() {
      const args = ['--corpus', 'corpus/', '--out', scratch, '--benchmark_filter=none'];
      spawnSync(`${binary}-bench`, args, { cwd: root, stdio: 'ignore' });
      return join(scratch, 'report.html');
    },
  },
  audit: {
    height: 1040,
    make() {
      const cwd = join(root, 'tests/samples/vue-cli');
      writeFileSync(join(scratch, 'audit.html'), spawnSync(binary, ['audit', '--format', 'html', '.'], { cwd }).stdout);
      return join(scratch, 'audit.html');
    },
  },
};

const browser = await launchChromium();
try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(pictures)) {
    const { height, make } = pictures[name];
    const address = pathToFileURL(make()).href;
    const page = await browser.newPage({ viewport: { width: 1366, height }, offline: true });
    await page.goto(address);
    await page.getByRole('main').waitFor();
    if (name === 'playground') await page.locator('.hoisting').getByText('<li').last().hover();
    await page.screenshot({ path: join(root, `docs/images/${name}.png`) });
    await page.close();
  }
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true });
}
