import { contrast } from './differences-view.js';
import { h, paged, prose } from './dom.js';
import { changedLines, excerptView, hunksOf, markedLines, textOfSegments } from './excerpt.js';
import { pointsAt, rangeOf } from './pointer.js';
import { plural } from './quantities.js';
import { lineAndColumn } from './source.js';

/** @import { Child } from './dom.js' */
/** @import { ExcerptLine } from './excerpt.js' */
/** @import { Finding, Fix, Place, RuleNotes, Source } from './records.js' */

/**
 * @typedef {object} CardSetting
 * @property {(place: Place) => Source | undefined} sourceAt The lines that hold the place.
 * @property {string} [file] The finding's own. Without it, the card stands beside the only file, and names none.
 * @property {RuleNotes} [rule]
 * @property {(place: Place) => boolean} [isSought] These places come first.
 * @property {Child} [action]
 *
 * @typedef {{place: Place, lines: () => ExcerptLine[]}} Quotation
 */

const workNames = { safe: 'Safe fix', unsafe: 'Unsafe fix', optional: 'Optional fix', manual: 'By hand' };

/**
 * `vtc fix` leaves the fixes of `info` findings to `--unsafe`.
 * @type {(finding: Finding) => 'safe' | 'unsafe' | 'manual'}
 */
export function workOf({ fix, severity }) {
  return !fix ? 'manual' : fix.safe && severity !== 'info' ? 'safe' : 'unsafe';
}

/** @type {(finding: Finding, setting: CardSetting) => Record<string, string | undefined>} All that a card says in words. */
function cardWording(finding, { rule }) {
  const { severity, certainty, fix, advice, related } = finding;
  const work = workOf(finding);
  const partners = (fix?.together?.length ?? 1) - 1;
  return {
    severity: certainty === 'possible' ? `possible ${severity}` : severity,
    work: `${workNames[work === 'unsafe' && fix?.safe ? 'optional' : work]}: `,
    remedy: fix?.description ?? advice,
    runsOn: fix && (fix.runsOnVue2 ? 'runs on Vue 2' : 'Vue 3 only'),
    assumption: fix?.assumption && `Assumes: ${fix.assumption}`,
    fallback: fix?.assumption && rule && `If not: ${rule.advice}`,
    partners: partners
      ? `Goes together with the ${partners === 1 ? 'fix' : 'fixes'} of ${plural(partners, 'other finding')}.`
      : undefined,
    related: related.length > 0 ? plural(related.length, 'related place') : undefined,
  };
}

/** @type {(place: Place, setting: CardSetting) => Quotation} */
function quotationOf(place, { sourceAt }) {
  const source = sourceAt(place);
  return { place, lines: () => (source ? markedLines(source, place) : []) };
}

/** @type {(edits: Fix['edits'], setting: CardSetting) => Quotation[]} */
function quotationsOfEdits(edits, { sourceAt, file }) {
  /** @type {Map<string | undefined, Fix['edits']>} The finding's own file comes first. */
  const byFile = new Map([[file, []]]);
  for (const edit of edits) byFile.get(edit.file)?.push(edit) ?? byFile.set(edit.file, [edit]);
  return [...byFile.values()].flatMap(hunksOf).map((hunk) => {
    const source = sourceAt(hunk[0]);
    return { place: hunk[0], lines: () => (source ? changedLines(source, hunk) : []) };
  });
}

/** @type {(quotations: Quotation[], noun: string, setting: CardSetting) => HTMLElement | false} */
function quotationList(quotations, noun, { file, isSought = () => false }) {
  const itemOf = (/** @type {Quotation} */ { place, lines }) => {
    const needsName = file !== undefined && (noun === 'place' || place.file !== file);
    const name = needsName && h('p', { class: 'place' }, `${place.file}:${lineAndColumn(place)}`);
    return h('div', {}, name, excerptView(lines()));
  };
  const inOrder = quotations.toSorted((left, right) => +isSought(right.place) - +isSought(left.place));
  const list = h('div', { class: 'quotations' });
  const more = paged(list, inOrder, itemOf, { firstPage: 3, label: (left) => plural(left, `more ${noun}`) });
  return quotations.length > 0 && h('div', {}, list, more);
}

/** @type {(edits: Fix['edits'], setting: CardSetting) => HTMLElement | false} The lines before and after. */
export function editsView(edits, setting) {
  return quotationList(quotationsOfEdits(edits, setting), 'change', setting);
}

/** @type {(finding: Finding, setting: CardSetting) => HTMLElement} */
export function findingCard(finding, setting) {
  const { severity, vue2, vue3, fix, related } = finding;
  const { file, rule, action } = setting;
  const words = cardWording(finding, setting);
  const notes = [words.assumption, words.fallback, words.partners].map(
    (note) => note && h('span', { class: 'assumption' }, prose(note)),
  );
  const remedy = h(
    'p',
    { class: 'fix' },
    h('b', { class: workOf(finding) }, words.work),
    prose(words.remedy ?? ''),
    fix && ' ',
    fix && h('span', { class: `badge ${fix.runsOnVue2 ? 'v2' : 'v3'}` }, words.runsOn),
    notes,
  );
  const places = related.map((place) => quotationOf(place, setting));
  return h(
    'li',
    pointsAt(rangeOf(finding)),
    h(
      'header',
      {},
      h('span', { class: `badge ${severity}` }, words.severity),
      h('b', {}, finding.rule),
      h('span', { class: 'place' }, file && `${file}:`, lineAndColumn(finding)),
      action,
    ),
    h('p', {}, prose(finding.message)),
    file && excerptView(quotationOf({ ...finding, file }, setting).lines()),
    vue2 && vue3 && contrast({ v2: vue2, v3: vue3 }),
    words.remedy && remedy,
    editsView(fix?.edits ?? [], setting),
    words.related && h('b', {}, words.related),
    quotationList(places, 'place', setting),
    rule && h('details', {}, h('summary', {}, 'About this rule'), h('p', { class: 'muted' }, prose(rule.explanation))),
  );
}

/**
 * What the card shows, without the cost of making it. Line numbers are left to the search for places.
 * @type {(finding: Finding & Place, setting: CardSetting) => string}
 */
export function findingCardText(finding, setting) {
  const quotations = [
    ...[finding, ...finding.related].map((place) => quotationOf(place, setting)),
    ...quotationsOfEdits(finding.fix?.edits ?? [], setting),
  ];
  return [
    `${finding.rule} ${finding.message} Vue 2 ${finding.vue2} Vue 3 ${finding.vue3}`,
    ...Object.values(cardWording(finding, setting)),
    ...quotations.flatMap(({ place, lines }) => [
      place.file,
      ...lines().map(({ segments }) => textOfSegments(segments)),
    ]),
  ].join('\n');
}
