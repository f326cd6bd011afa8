import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';

/** In milliseconds. Only a failing test waits this long, so it can suit a busy machine. */
export const patience = 90_000;

export const withoutSpace = (text) => text.replace(/\s+/g, '');

/** Waits until the element holds `text`, whitespace aside. */
export async function assertShows(locator, text) {
  const deadline = Date.now() + patience;
  for (;;) {
    const shown = await locator.textContent();
    if (withoutSpace(shown).includes(withoutSpace(text))) return;
    assert.ok(Date.now() < deadline, `expected\n${text}\nin\n${shown}`);
    await setTimeout(50);
  }
}
