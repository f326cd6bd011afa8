// The part of the address after `#`. Each page keeps there what it shows, so that a reload or a link brings it back.

/** @typedef {Record<string, string | undefined>} AddressChanges `undefined` takes a field out. */

// Browsers refuse a page that rewrites its address too often; the strictest, Safari, allows 100 times in 30 seconds.
const mostRewritesInARow = 15;
const millisecondsPerRewrite = 400;

/** @type {string | undefined} The fragment, while the address bar lags behind. */
let unwrittenFragment;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let nextRewrite;
let rewritesPaidUntil = 0;

export function addressFields() {
  return new URLSearchParams((unwrittenFragment ?? location.hash).slice(1));
}

/** @param {AddressChanges} changes */
function fragmentWith(changes) {
  const fields = addressFields();
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) fields.delete(name);
    else fields.set(name, value);
  }
  return `#${fields}`;
}

/** @param {AddressChanges} [changes] */
export function wholeAddress(changes = {}) {
  return location.href.replace(/#.*|$/, () => fragmentWith(changes));
}

/** Brings the address bar up to date at once. */
export function rewriteAddress() {
  clearTimeout(nextRewrite);
  if (unwrittenFragment === undefined) return;
  rewritesPaidUntil = Math.max(rewritesPaidUntil, performance.now()) + millisecondsPerRewrite;
  try {
    history.replaceState(history.state, '', unwrittenFragment);
    unwrittenFragment = undefined;
  } catch {
    // The browser finds it too long. The page goes on from `unwrittenFragment`.
  }
}

/**
 * Changes the present entry of the history.
 * @param {AddressChanges} changes
 */
export function changeAddress(changes) {
  const fragment = fragmentWith(changes);
  if (fragment === fragmentWith({})) return;
  unwrittenFragment = fragment;
  const wait = rewritesPaidUntil - performance.now() - mostRewritesInARow * millisecondsPerRewrite;
  clearTimeout(nextRewrite);
  if (wait > 0) nextRewrite = setTimeout(rewriteAddress, wait);
  else rewriteAddress();
}

/**
 * Starts a new entry, from which Back leads to this one.
 * @param {AddressChanges} changes
 * @param {unknown} [entryState] Stays with the entry as `history.state`, and is no part of a link.
 */
export function visitAddress(changes, entryState = null) {
  rewriteAddress();
  history.pushState(entryState, '');
  changeAddress(changes);
  rewriteAddress();
}

/** @param {() => void} listener Called after Back, Forward, or a new address in the same tab. */
export function onNavigation(listener) {
  // One function is added only once, and so runs before all listeners.
  addEventListener('popstate', forgetUnwrittenFragment);
  addEventListener('popstate', listener);
}

function forgetUnwrittenFragment() {
  unwrittenFragment = undefined;
}
