/** The template after one of `vtc optimize`'s rewrites. */
export function rewritten(source, { start, end, after }) {
  return source.slice(0, start.offset) + after + source.slice(end.offset);
}

/** The component options in a rewrite's `script`. */
export function scriptOptions({ script = '' }) {
  return new Function(`return { ${script} }`)();
}
