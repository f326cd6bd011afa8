import { barChart } from '../ui/bar-chart.js';
import { fill, h } from '../ui/dom.js';
import { chartPanel, emptyNotice } from '../ui/page.js';
import { formatCount, tally } from '../ui/quantities.js';

/** @import { Child } from '../ui/dom.js' */
/** @import { FilterBar } from '../ui/filters.js' */
/** @import { ListedFinding } from './audit-findings.js' */

export const severityNames = { error: 'Errors', warning: 'Warnings', info: 'Info' };

const barsAtFirst = 8;
const barsPerPage = 50;

/**
 * Counts, by the keys of one filter, the findings that pass the others. A bar sets that filter, or lifts it.
 * @param {{title: string, filter: string, keysOf: (finding: ListedFinding) => string[], aside?: Child}} chart
 * @param {FilterBar<ListedFinding>} filters
 */
export function filteringChart({ title, filter, keysOf, aside = '' }, filters) {
  const content = h('div');
  let most = barsAtFirst;

  /** @param {number} index */
  const focusBar = (index) => content.querySelectorAll('button')[index]?.focus({ preventScroll: true });

  function draw() {
    const findings = filters.passing(filter);
    const counts = new Map(tally(findings.flatMap((each) => keysOf(each).map((key) => `${each.severity} ${key}`))));
    const ranking = tally(findings.flatMap(keysOf));
    const chosen = filters.valueOf(filter);
    const shown = ranking.filter(([key], rank) => rank < most || key === chosen);
    const bars = shown.map(([key, total], index) => {
      const click = () => (filters.toggle(filter, key), focusBar(index));
      const attributes = { class: 'file', title: key, 'aria-pressed': String(key === chosen), click };
      return {
        label: h('button', attributes, key.replace(/^\.\//, '').split('/').slice(-2).join('/')),
        segments: Object.keys(severityNames).map((each) => ({ value: counts.get(`${each} ${key}`) ?? 0, class: each })),
        figure: formatCount(total),
      };
    });
    const showMore = () => ((most += barsPerPage), draw(), focusBar(shown.length));
    const left = ranking.length - shown.length;
    const more = left > 0 && h('button', { class: 'more link', click: showMore }, `${formatCount(left)} more`);
    fill(content, bars.length > 0 ? barChart(bars) : emptyNotice('None.'), more);
  }

  return { element: chartPanel(title, aside, content), draw };
}
