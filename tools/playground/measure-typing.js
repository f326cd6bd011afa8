// How long one typed character keeps the playground's main thread busy, for texts of several lengths.
// Usage: node tools/playground/measure-typing.js [PAGE]
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { launchChromium } from '../runtime/chromium.js';
import { median } from '../scale/process.js';

const root = new URL('../../', import.meta.url);
const address = process.argv[2] ? pathToFileURL(process.argv[2]) : new URL('build/web/index.html', root);
const example = readFileSync(new URL('web/playground/welcome.html', root), 'utf8');
const rounds = 5;

const browser = await launchChromium();

/**
 * In milliseconds of the thread's own time, so that other programs on the machine count little.
 * @param {import('playwright-core').Page} page
 * @param {string} word Typed at once. The page has caught up when its last pane shows it.
 */
async function tasksOfTyping(page, word) {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await page.keyboard.insertText(word);
  const isShown = `document.getElementById('view').textContent.includes(${JSON.stringify(word)})`;
  await page.waitForFunction(isShown, undefined, { polling: 500 });
  await page.waitForTimeout(300);
  /** @type {{name: string, tid: number, pid: number, tdur?: number, args: {name?: string}}[]} */
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const threads = events.filter(({ args }) => args?.name === 'CrRendererMain').map(({ pid, tid }) => `${pid} ${tid}`);
  return events
    .filter(({ name, pid, tid }) => name === 'RunTask' && threads.includes(`${pid} ${tid}`))
    .map(({ tdur = 0 }) => tdur / 1000);
}

console.log('Lines  Longest task  All tasks');
for (const copies of [7, 21, 71]) {
  const template = `<div>\n${example.repeat(copies)}</div>`;
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto(`${address}#${new URLSearchParams({ template })}`);
  await page
    .locator('.cm-line', { hasText: 'Your basket' })
    .first()
    .click({ position: { x: 110, y: 8 } });
  const edits = [];
  for (let round = 0; round < rounds; round++) edits.push(await tasksOfTyping(page, 'あいうえお'[round]));
  const longest = Math.round(median(edits.map((tasks) => Math.max(...tasks))));
  const all = Math.round(median(edits.map((tasks) => tasks.reduce((total, task) => total + task))));
  console.log(`${template.split('\n').length}`.padStart(5), `${longest} ms`.padStart(13), `${all} ms`.padStart(10));
  await page.close();
}
await browser.close();
