import { h } from './dom.js';
import { listing, longestColouredText, plainListing } from './listing.js';
import { highlightPointed, itemsAt, pointAt } from './pointer.js';
import { layOutScript } from './script-layout.js';
import { tokenizeScript } from './script-tokens.js';

/** @import { Compiled } from './records.js' */
/** @typedef {{from: number, to: number, function: number, codeFrom: number, codeTo: number}} Origin */

/**
 * One version's generated code, linked to the source.
 * @param {Compiled} compiled
 */
export function outputView(compiled) {
  const isVue2 = compiled.render !== undefined;
  const functions = [compiled.render ?? compiled.code ?? '', ...(compiled.staticRenderFns ?? [])];
  const isLinked = functions.join('').length <= longestColouredText;
  const origins = (compiled.origins ?? []).map(([from, to, index, codeFrom, codeTo]) => {
    return { from, to, function: index, codeFrom, codeTo };
  });

  /** @type {{element: Element, function: number, offset: number}[]} */
  const parts = [];
  const blocks = functions.flatMap((code, index) => {
    const caption = isVue2 && h('div', { class: 'caption' }, index === 0 ? 'render' : `staticRenderFns[${index - 1}]`);
    if (!isLinked) return [caption, plainListing(code)];
    const tokens = isVue2 ? layOutScript(tokenizeScript(code)) : tokenizeScript(code);
    const block = listing(tokens.map((token) => ({ ...token, class: token.kind })));
    for (const [element, { offset }] of block.parts) parts.push({ element, function: index, offset });
    return [caption, block.element];
  });

  /** @type {(origin: Origin, part: (typeof parts)[number]) => boolean} */
  const covers = (origin, { function: index, offset }) =>
    origin.function === index && origin.codeFrom <= offset && offset < origin.codeTo;
  const pointAtOrigin = (/** @type {PointerEvent} */ event) => {
    const part = parts.find(({ element }) => element === event.target);
    // Inner origins are listed first.
    pointAt(part && origins.find((origin) => covers(origin, part)), view);
  };
  const view = h(
    'div',
    { class: 'output', pointerover: pointAtOrigin, pointerleave: () => pointAt(undefined) },
    blocks,
  );
  highlightPointed(view, (range) => {
    const pointed = outermost(itemsAt(origins, range));
    return parts.filter((part) => pointed.some((origin) => covers(origin, part))).map((part) => part.element);
  });
  return view;
}

/** @param {Origin[]} origins Each after those inside it. */
function outermost(origins) {
  /** @type {Origin[]} */
  const kept = [];
  for (const origin of origins.toReversed()) {
    const last = kept.at(-1);
    if (last?.function !== origin.function || origin.codeFrom < last.codeFrom) kept.push(origin);
  }
  return kept;
}
