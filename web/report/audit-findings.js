// The audit's findings in one list, each with what the filters and its card need.
import { findingCardText } from '../ui/finding-card.js';
import { withGroupedFixes } from '../ui/fix-groups.js';
import { foldedForSearch } from '../ui/search.js';

/** @import { CardSetting } from '../ui/finding-card.js' */
/** @import { Finding, Place, Source } from '../ui/records.js' */
/** @import { AuditReport } from './report.js' */

/**
 * @typedef {object} Listing
 * @property {string} subject
 * @property {Place[]} places Its own, the related ones, and those that its fix changes.
 * @property {string[]} files Those of `places`, each once.
 * @property {CardSetting} setting
 * @property {string} [searchedText] Made at the first search.
 * @typedef {Finding & Place & Listing} ListedFinding
 */

/** @type {(parts: Source[], offset: number) => Source | undefined} The last that starts at or before the offset. */
function partAt(parts, offset) {
  let [low, high] = [0, parts.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (parts[middle].start.offset <= offset) low = middle + 1;
    else high = middle;
  }
  return parts[low - 1];
}

/** @type {(report: AuditReport) => ListedFinding[]} */
export function listFindings({ files, excerpts, rules }) {
  const partsByFile = new Map(excerpts.map(({ file, parts }) => [file, parts]));
  const sourceAt = (/** @type {Place} */ { file, start }) => partAt(partsByFile.get(file) ?? [], start.offset);
  const findings = files.flatMap(({ file, findings = [] }) => findings.map((finding) => ({ ...finding, file })));
  return withGroupedFixes(findings).map((finding) => {
    const { file, fix, related } = finding;
    const places = [finding, ...related, ...(fix?.edits ?? [])];
    return {
      ...finding,
      subject: rules[finding.rule].subject,
      places,
      files: [...new Set(places.map((place) => place.file))],
      setting: { sourceAt, file, rule: rules[finding.rule] },
    };
  });
}

/** @param {ListedFinding} finding */
export function searchedTextOf(finding) {
  return (finding.searchedText ??= foldedForSearch(findingCardText(finding, finding.setting)));
}
