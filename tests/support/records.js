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
