import { chromium } from 'playwright-core';

/**
 * Opens an empty page that reaches no network. It is cross-origin isolated, for which Chromium gives a finer clock.
 * @param {(page: import('playwright-core').Page) => Promise<void>} use
 */
export async function withIsolatedPage(use) {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
    args: ['--disable-gpu', '--host-resolver-rules=MAP * ~NOTFOUND'],
  });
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
