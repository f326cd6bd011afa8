// Finds the ways in which a record of `vtc compile` differs from an official outcome.
import { decode } from '@jridgewell/sourcemap-codec';
import { isInsideBlock, templateOffset } from './cut.js';

/**
 * @typedef {import('./cut.js').Cut} Cut
 * @typedef {import('./cut.js').Problem} Problem
 * @typedef {import('./vtc.js').VtcRecord} VtcRecord
 * @typedef {{line: number, column: number, offset: number}} Position
 * @typedef {{id: string, message: string, vueCode?: number, start: Position, end: Position}} Diagnostic
 *
 * @typedef {object} Difference
 * @property {string} aspect Which part of the result differs, such as `code` or `errors`.
 * @property {string} official
 * @property {string} vtc
 * @property {string} [where]
 */

/**
 * @param {string} aspect
 * @param {string} official
 * @param {string} vtc
 * @returns {Difference[]}
 */
export function compareText(aspect, official, vtc) {
  if (official === vtc) return [];
  let index = 0;
  while (official[index] === vtc[index]) index++;
  const excerpt = (/** @type {string} */ text) =>
    JSON.stringify(`${text.slice(Math.max(index - 50, 0), index)}▶${text.slice(index, index + 80)}`);
  const where = `from byte ${Buffer.byteLength(official.slice(0, index))}`;
  return [{ aspect, where, official: excerpt(official), vtc: excerpt(vtc) }];
}

/**
 * @param {string} file
 * @param {number} offset
 * @returns {Position}
 */
export function positionAt(file, offset) {
  const lines = file.slice(0, offset).split('\n');
  return { line: lines.length, column: lines[lines.length - 1].length + 1, offset };
}

/** @param {Problem[]} problems */
function listProblems(problems) {
  const describe = (/** @type {Problem} */ { code, start, end, message }) =>
    `${code === undefined ? '' : `E${code} `}${start ?? '?'}-${end ?? '?'} ${JSON.stringify(message.slice(0, 70))}`;
  return problems.map(describe).join(', ') || 'none';
}

/**
 * Compares count, order, codes and whichever ends of each range the official compiler gives.
 * @param {string} aspect
 * @param {Problem[]} official
 * @param {Problem[]} vtc
 * @param {number} textLength Official ranges can run past the end of the text.
 * @returns {Difference[]}
 */
function compareProblems(aspect, official, vtc, textLength) {
  const sameOffset = (/** @type {number | undefined} */ expected, /** @type {number | undefined} */ actual) =>
    expected === undefined || !(expected >= 0) || Math.min(expected, textLength) === actual;
  const sameCodes =
    official.length === vtc.length && official.every(({ code }, i) => code === undefined || code === vtc[i].code);
  const same =
    sameCodes && official.every(({ start, end }, i) => sameOffset(start, vtc[i].start) && sameOffset(end, vtc[i].end));
  if (same) return [];
  return [
    { aspect: sameCodes ? `${aspect} positions` : aspect, official: listProblems(official), vtc: listProblems(vtc) },
  ];
}

/**
 * @param {Diagnostic[]} diagnostics
 * @param {(fileOffset: number) => number} mapOffset
 * @returns {Problem[]}
 */
function asProblems(diagnostics, mapOffset) {
  return diagnostics.map(({ message, vueCode, start, end }) => ({
    message,
    code: vueCode,
    start: mapOffset(start.offset),
    end: mapOffset(end.offset),
  }));
}

/**
 * @param {string} file
 * @param {Diagnostic[]} diagnostics
 */
function compareLinesAndColumns(file, diagnostics) {
  const print = (/** @type {Position} */ { line, column, offset }) => `${line}:${column}@${offset}`;
  const positions = diagnostics.flatMap(({ start, end }) => [start, end]);
  const expected = positions.map(({ offset }) => positionAt(file, offset));
  return compareText('lines and columns', expected.map(print).join(' '), positions.map(print).join(' '));
}

/**
 * @param {Cut} cut
 * @param {Diagnostic[]} sfcErrors
 */
function compareSfcErrors(cut, sfcErrors) {
  const isOutsideBlock = (/** @type {Problem} */ problem) => !isInsideBlock(cut, problem);
  const official = cut.errors.filter(isOutsideBlock);
  // Vue gives this one no place, so it counts wherever it lies.
  const isUnplaced = (/** @type {number} */ index) => sfcErrors[index].id === 'script-src-with-setup';
  const vtc = asProblems(sfcErrors, (offset) => offset).filter(
    (each, index) => isUnplaced(index) || isOutsideBlock(each),
  );
  const withoutCode = (/** @type {Problem} */ problem) => ({ ...problem, code: undefined });
  return compareProblems('sfcErrors', official.map(withoutCode), vtc, cut.file.length);
}

/**
 * One "generated>original name" entry a mapping, with the original position moved to where the template starts.
 * @param {{mappings: string, names: string[]} | undefined} map
 * @param {{line: number, column: number}} origin
 */
function listMappings(map, origin) {
  if (!map) return 'no map';
  const entries = decode(map.mappings).flatMap((segments, generatedLine) =>
    segments.map(([generatedColumn, , line = 0, column = 0, name]) => {
      const original = `${line + origin.line}:${line === 0 ? column + origin.column - 1 : column}`;
      return `${generatedLine + 1}:${generatedColumn}>${original}${name === undefined ? '' : ` ${map.names[name]}`}`;
    }),
  );
  return entries.join(', ');
}

/**
 * @param {import('./official.js').Outcome} official
 * @param {VtcRecord} record
 * @returns {Difference[]}
 */
export function compareOutcome(official, record) {
  const status = record.status ?? 'compiled';
  if (official.status !== 'compiled' || status !== 'compiled') {
    if (status === official.status) return [];
    const expected = official.status === 'thrown' ? `throws ${official.message}` : official.status;
    const aspect = status === 'crashed' ? 'crash' : 'status';
    return [{ aspect, official: expected, vtc: `${status} ${record.reason ?? ''}` }];
  }

  const { cut } = official;
  const { errors, warnings, sfcErrors = [] } = record;
  const joined = (/** @type {string | string[]} */ code) => [code].flat().join('\n');
  const inTemplate = (/** @type {Diagnostic[]} */ list) => asProblems(list, (offset) => templateOffset(cut, offset));
  const templateLength = cut.template?.length ?? 0;
  const differences = [
    ...Object.entries(official.code).flatMap(([field, code]) =>
      compareText(field, joined(code), joined(record[field])),
    ),
    ...compareProblems('errors', official.errors, inTemplate(errors), templateLength),
    ...compareProblems('warnings', official.warnings, inTemplate(warnings), templateLength),
    ...compareSfcErrors(cut, sfcErrors),
    ...compareLinesAndColumns(cut.file, [...errors, ...warnings, ...sfcErrors]),
  ];
  if (differences.length > 0 || !official.map) return differences;
  const expectedMappings = listMappings(official.map, positionAt(cut.file, cut.start));
  return compareText('map', expectedMappings, listMappings(record.map, { line: 1, column: 1 }));
}
