// Runs a whole application on real Vue 2 or Vue 3 under jsdom, and says what a probe saw. See tests/cases/README.md.
import { bundleApplication } from './bundle.js';
import { Page } from './page.js';

/**
 * @typedef {object} RunOptions
 * @property {string} [probe] The body of an async function.
 * @property {boolean} [standInEntry] Whether an entry that still says `new Vue` may start on Vue 3. It may by default.
 * @property {typeof bundleApplication} [bundle] What builds the application.
 * @property {Page} [page] A page to use again, in place of a new one.
 * @property {number} [pause] Milliseconds for `tick()`; the application gets twice as many to start.
 */

/**
 * @typedef {object} Run
 * @property {unknown[]} [seen] What the probe returns, or else the page's text, then the log. Absent after an error.
 * @property {string} [error] Why it did not build, or the first uncaught error.
 * @property {string[]} warnings What Vue and the libraries printed.
 */

/** @param {any} error */
const messageOf = (error) => String(error?.errors?.[0]?.text ?? error?.message ?? error);

/**
 * A window's unhandled rejections surface in the process, where the test runner would take them for its own.
 * @param {Page} page
 * @param {() => Promise<void>} work
 */
async function collectingErrors(page, work) {
  const others = process.listeners('unhandledRejection');
  process.removeAllListeners('unhandledRejection').on('unhandledRejection', (error) => page.errors.push(error));
  await work().catch((error) => page.errors.push(error));
  await new Promise(setImmediate);
  process.removeAllListeners('unhandledRejection');
  for (const listener of others) process.on('unhandledRejection', listener);
}

/**
 * Runs one at a time: await each.
 * @param {import('./bundle.js').Files} files
 * @param {import('./libraries.js').Version} version
 * @param {RunOptions} options
 * @returns {Promise<Run>}
 */
export async function runApplication(
  files,
  version,
  { probe = '', standInEntry = true, bundle = bundleApplication, page, pause = 20 } = {},
) {
  let application;
  try {
    application = await bundle(files, version, standInEntry);
  } catch (error) {
    return { error: `does not build: ${messageOf(error)}`, warnings: [] };
  }

  page?.clear();
  const used = page ?? new Page(files['public/index.html']);
  let seen;
  await collectingErrors(used, async () => {
    used.start(application);
    if (pause > 0) await used.probeTools(pause).tick(2 * pause);
    const tools = used.probeTools(pause);
    const result = await used.window.eval(`(async ({ ${Object.keys(tools)} }) => {${probe}\n})`)(tools);
    seen = JSON.parse(JSON.stringify([result === undefined ? tools.text() : result, ...used.logged]));
  });
  const { errors, warnings } = used;
  const run = errors.length > 0 ? { error: messageOf(errors[0]), warnings } : { seen, warnings };
  if (!page) used.close();
  return run;
}
