/** @typedef {'v2' | 'v3'} Version */

/** @type {Version[]} */
export const versions = ['v2', 'v3'];

export const versionNames = { v2: 'Vue 2', v3: 'Vue 3' };
