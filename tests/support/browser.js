// Opens local pages in the system's Chromium. A page that throws or asks the network for anything fails its test.
import assert from 'node:assert/strict';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launchChromium } from '../../tools/runtime/chromium.js';
import { patience, withoutSpace } from './shown-text.js';

export { assertShows, withoutSpace } from './shown-text.js';

const browser = await launchChromium();
after(() => browser.close());

/** Markup that sets `window.wasRun` if it is ever treated as markup. */
export const hostileMarkup =
  '<div><img src="none" onerror="window.wasRun = 1"><p title="<!--<script>">{{ "</script><script>window.wasRun = 1</script>" }}</p></div>';

/**
 * Runs `visit` on a new page.
 * @param {string} path
 * @param {import('playwright-core').BrowserContextOptions & {fragment?: string, initScript?: string}} options
 * @param {(page: import('playwright-core').Page) => Promise<void>} visit
 */
export async function withPage(path, { fragment = '', initScript, ...options }, visit) {
  const context = await browser.newContext({ offline: true, viewport: { width: 1280, height: 720 }, ...options });
  try {
    const page = await context.newPage();
    page.setDefaultTimeout(patience);
    if (initScript) await page.addInitScript(initScript);
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('request', (request) => {
      // A sandbox's blocked attempts count as requests too, so its tests listen for real ones.
      const isOwn = !request.isNavigationRequest() && request.frame() === page.mainFrame();
      if (isOwn) faults.push(`requested ${request.url()}`);
    });
    await page.goto(pathToFileURL(path) + fragment);
    await page.getByRole('main').waitFor();
    await visit(page);
    assert.deepEqual(faults, []);
    assert.equal(await page.evaluate('window.wasRun'), undefined);
  } finally {
    await context.close();
  }
}

export const phone = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

export const region = (page, name) => page.getByRole('region', { name, exact: true });

/** Gives what `visit` gives for an empty page. */
export async function withBlankPage(visit) {
  const context = await browser.newContext({ offline: true });
  try {
    const page = await context.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    const result = await visit(page);
    assert.deepEqual(faults, []);
    return result;
  } finally {
    await context.close();
  }
}

/** Runs `visit` on a new page that may load from `origin` alone. An error in its console fails the test too. */
export async function withServedPage(origin, visit) {
  const context = await browser.newContext();
  try {
    const faults = [];
    await context.route(
      (url) => url.origin !== origin,
      (route) => faults.push(`requested ${route.request().url()}`) && route.abort(),
    );
    const page = await context.newPage();
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    await visit(page, origin).finally(() => assert.deepEqual(faults, []));
  } finally {
    await context.close();
  }
}

/** The text that is highlighted within the element, without whitespace. */
export async function highlighted(locator) {
  return withoutSpace((await locator.locator('.pointed').allTextContents()).join(''));
}

export async function assertFitsWidth(page) {
  assert.equal(await page.evaluate('document.documentElement.scrollWidth'), page.viewportSize().width);
}

/** Nothing scrolls sideways, and a finger can hit every control. */
export async function assertFitsPhone(page) {
  await assertFitsWidth(page);
  const faults = await page.locator('body *').evaluateAll((elements) =>
    elements.flatMap((element) => {
      const { getComputedStyle } = element.ownerDocument.defaultView;
      const scrolls = getComputedStyle(element).overflowX === 'auto' && element.scrollWidth > element.clientWidth + 1;
      // A checkbox is hit through its label, and a tile's button covers the tile.
      const isControl = element.matches('button, select, input:not([type=checkbox]), label:has([type=checkbox])');
      const target = element.closest('.tiles > div') ?? element;
      const isSmall = isControl && element.checkVisibility() && target.getBoundingClientRect().height < 40;
      return scrolls || isSmall ? [element.outerHTML.slice(0, 100)] : [];
    }),
  );
  assert.deepEqual(faults, []);
}

/** Whether the element's start is on screen, and not scrolled out of its pane. */
export function isInSight(locator) {
  return locator.evaluate((element) => {
    const { left, top } = element.getBoundingClientRect();
    return element.contains(element.ownerDocument.elementFromPoint(left + 2, top + 8));
  });
}

/** An init script: refuses to change the address past Safari's limit, the strictest, as Safari does. */
export const strictHistory = `{
  const times = [];
  for (const name of ['pushState', 'replaceState']) {
    const allowed = history[name].bind(history);
    history[name] = (...args) => {
      times.push(Date.now());
      if (times.length > 100 && times.at(-1) - times.at(-101) < 30000) {
        reportError(new DOMException('too many changes of the address', 'SecurityError'));
      } else allowed(...args);
    };
  }
}`;

export function pageBrightness(page) {
  return page.evaluate('Number(getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0])');
}
