import { chromium } from 'playwright-core';

/**
 * The system's Chromium, without its own traffic.
 * @param {string[]} flags
 */
export function launchChromium(...flags) {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      ...flags,
    ],
  });
}
