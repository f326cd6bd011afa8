import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';

export const withoutSpace = (text) => text.replace(/\s+/g, '');

/** Waits until the element holds `text`, whitespace aside. */
export async function assertShows(locator, text) {
  const deadline = Date.now() + 30_000;
  for (;;) {
    const shown = await locator.textContent();
    if (withoutSpace(shown).includes(withoutSpace(text))) return;
    assert.ok(Date.now() < deadline, `expected\n${text}\nin\n${shown}`);
    await setTimeout(50);
  }
}
