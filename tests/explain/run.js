import { withVtc } from '../../tools/oracle/vtc.js';

/** The JSON Lines records of one command, in the order of the templates. */
export function recordsOf(args, sources, { kind = 'html', config } = {}) {
  return withVtc(
    sources.map((source) => ({ name: source, kind, source })),
    (run) => run(args, config),
  );
}

export function recordOf(args, source, options) {
  return recordsOf(args, [source], options)[0];
}

/** The template after one of `vtc optimize`'s rewrites. */
export function rewritten(source, { start, end, after }) {
  return source.slice(0, start.offset) + after + source.slice(end.offset);
}

/** The component options in a rewrite's `script`. */
export function scriptOptions({ script = '' }) {
  return new Function(`return { ${script} }`)();
}
