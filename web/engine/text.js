const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/**
 * Keeps a byte-order mark, so that a fixed file keeps its own.
 * @param {Uint8Array} bytes
 */
export const decode = (bytes) => (bytes.length === 0 ? '' : decoder.decode(bytes));
