// The benchmark's answers in words: which compiler is slower, and where Vue 3 saves most.
import { h } from '../ui/dom.js';
import { figureTiles, panel } from '../ui/page.js';
import { formatBytes, formatCount, formatDuration, formatRatio, hasOverflowed, plural, sum } from '../ui/quantities.js';
import { versionNames, versions } from '../ui/versions.js';
import { compileTime, rejectingVersions, renderWork, savedWork, timeRatio, verdictOfCompilers } from './entries.js';
import { pageLink } from './navigation.js';

/** @import { Child } from '../ui/dom.js' */
/** @import { BenchReport, TemplateEntry } from './report.js' */
/** @typedef {ReturnType<typeof import('./template-table.js').templateTable>} TemplateTable */

/** @type {(report: BenchReport, table: TemplateTable) => HTMLElement} */
export function benchTiles({ templates, totals }, table) {
  const work = versions.map((version) => renderWork(totals[version].cost));
  const workShare = work.some(hasOverflowed) ? 'overflow' : `${Math.round((100 * work[1]) / (work[0] || 1))}%`;
  const differing = templates.filter(({ differences }) => Object.keys(differences).length > 0);
  const rejected = (/** @type {string} */ by) => templates.filter((entry) => verdictOfCompilers(entry) === by).length;
  return figureTiles([
    { label: 'Templates', figure: formatCount(templates.length), detail: formatBytes(totals.v3.inputBytes) },
    ...versions.map((version) => ({
      label: `${versionNames[version]} compile time`,
      figure: formatDuration(compileTime(totals[version])),
      detail: `${formatDuration(compileTime(totals[version]) / templates.length)} a template`,
      class: version,
    })),
    { label: 'Vue 3 re-render work', figure: workShare, detail: 'of what Vue 2 does' },
    {
      label: 'Differences',
      figure: formatCount(sum(Object.values(totals.differences))),
      detail: `in ${plural(differing.length, 'template')}`,
    },
    {
      label: 'Only Vue 3 rejects',
      figure: formatCount(rejected('v3')),
      detail: `only Vue 2: ${formatCount(rejected('v2'))}, both: ${formatCount(rejected('both'))}`,
      class: rejected('v3') > 0 ? 'error' : undefined,
      open: () => table.filters.showOnly({ rejected: 'v3' }),
    },
  ]);
}

/** @param {BenchReport} report */
function speedSentence({ templates, totals }) {
  const ratio = timeRatio(totals) ?? 1;
  const [slower, faster] = ratio >= 1 ? versions.toReversed() : versions;
  const agreeing = templates.filter((entry) => compileTime(entry[slower]) > compileTime(entry[faster]));
  return [
    h('b', {}, `Compiling for ${versionNames[slower]} is slower: `),
    `it takes ${formatRatio(Math.max(ratio, 1 / ratio))} as long as for ${versionNames[faster]}, and longer for ` +
      `${formatCount(agreeing.length)} of ${plural(templates.length, 'template')}. `,
    "These are the times of vtc's own two compilers, written in C++, not those of Vue's official ones.",
  ];
}

/** @type {(templates: TemplateEntry[], sign: 1 | -1) => Child[]} The three that Vue 3 saves most in, or loses most. */
function extremeSavings(templates, sign) {
  const gain = (/** @type {TemplateEntry} */ entry) => sign * (savedWork(entry) ?? 0);
  const top = templates.filter((entry) => gain(entry) > 0).sort((left, right) => gain(right) - gain(left));
  return top.slice(0, 3).flatMap((entry, index) => {
    const [before, after] = versions.map((version) => formatCount(renderWork(entry[version].cost)));
    const name = entry.file.split('/').slice(-2).join('/');
    return [index > 0 && ', ', pageLink(entry.file, name), ` (${before}\u00a0→\u00a0${after})`];
  });
}

/** @type {(report: BenchReport, table: TemplateTable) => HTMLElement} */
export function inShortPanel(report, table) {
  const { templates } = report;
  const [savings, losses] = [extremeSavings(templates, 1), extremeSavings(templates, -1)];
  const rankAll = h('button', { class: 'link', click: table.rankBySaving }, 'Rank all');
  const rejected = templates.filter((entry) => rejectingVersions(entry).length > 0).length;
  const items = [
    speedSentence(report),
    savings.length > 0
      ? [h('b', {}, 'Vue 3 saves most re-render work in '), ...savings, '. ', rankAll]
      : [h('b', {}, 'Vue 3 saves re-render work in no template.')],
    losses.length > 0 && [h('b', {}, 'It adds most in '), ...losses, '.'],
  ];
  const note =
    rejected > 0 ? ` The totals include the ${plural(rejected, 'template')} with errors; the rankings do not.` : '';
  return panel(
    { title: 'In short' },
    h(
      'ul',
      { class: 'answers inset' },
      items.map((item) => item && h('li', {}, item)),
      h('li', { class: 'muted' }, 'Work is the vnodes that one re-render creates, plus those that it patches.', note),
    ),
  );
}
