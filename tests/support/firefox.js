// Opens local pages in the system's Firefox. Playwright drives only its own build of that, so this is Puppeteer.
import assert from 'node:assert/strict';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';
import { patience } from './shown-text.js';

// Puppeteer's profile turns off updates, telemetry and the like; without names, nothing else can leave either.
const withoutTraffic = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'app.update.enabled': false,
  'toolkit.telemetry.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
};

// Automation lifts the limit on changes of the address. These are Safari's figures, the strictest.
const limitedHistory = {
  'dom.navigation.navigationRateLimit.count': 100,
  'dom.navigation.navigationRateLimit.timespan': 30,
};

const browser = await puppeteer.launch({
  browser: 'firefox',
  executablePath: process.env.FIREFOX ?? '/usr/bin/firefox-esr',
  extraPrefsFirefox: { ...withoutTraffic, ...limitedHistory },
  timeout: patience,
});
after(() => browser.close());

/** Runs `visit` on a new page. One that throws fails its test. */
export async function withFirefoxPage(path, { fragment = '', width = 1280 }, visit) {
  const page = await browser.newPage();
  try {
    const faults = [];
    page.setDefaultTimeout(patience);
    page.on('pageerror', (error) => faults.push(error.message));
    await page.setViewport({ width, height: 720 });
    await page.goto(pathToFileURL(path) + fragment);
    await page.waitForSelector('main');
    await visit(page);
    assert.deepEqual(faults, []);
  } finally {
    await page.close();
  }
}

/** The element as `assertShows` takes it. */
export function partOf(page, selector) {
  return { textContent: () => page.$$eval(selector, (all) => all.map((each) => each.textContent).join('\n')) };
}
