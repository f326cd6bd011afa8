import { launchChromium } from './chromium.js';

/**
 * Opens an empty page that reaches no network. It is cross-origin isolated, for which Chromium gives a finer clock.
 * @param {(page: import('playwright-core').Page) => Promise<void>} use
 */
export async function withIsolatedPage(use) {
  const browser = await launchChromium('--host-resolver-rules=MAP * ~NOTFOUND');
  try {
    const page = await browser.newPage();
    const headers = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };
    await page.route('https://vtc.invalid/', (route) => route.fulfill({ contentType: 'text/html', headers }));
    await page.goto('https://vtc.invalid/');
    await use(page);
  } finally {
    await browser.close();
  }
}
