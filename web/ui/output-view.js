import { h } from './dom.js';
import { Listing, longestColouredText, longestEagerText, plainListing } from './listing.js';
import { followPointer, itemsAt, pointAt, revealInPane } from './pointer.js';
import { layOutScript } from './script-layout.js';
import { tokenizeScript } from './script-tokens.js';

/** @import { Compiled } from './records.js' */
/** @typedef {{from: number, to: number, function: number, codeFrom: number, codeTo: number}} Origin */

/** @typedef {{text: string, class: string, offset: number}} CodePiece */

export function reuseLegend() {
  return h('span', { class: 'key' }, h('b', { class: 'reuse' }, 'green'), ' is reused between renders');
}

/** @param {CodePiece[]} pieces Left open, they would fill a small pane. */
function foldedImports(pieces) {
  const { element } = new Listing(pieces.slice(0, -1), { eagerChunks: Infinity });
  return h('details', {}, h('summary', { class: 'caption' }, 'imports'), element);
}

/**
 * One version's generated code, linked to the source.
 * @param {Compiled} compiled
 */
export function outputView(compiled) {
  const isVue2 = compiled.render !== undefined;
  const functions = [compiled.render ?? compiled.code ?? '', ...(compiled.staticRenderFns ?? [])];
  const { length } = functions.join('');
  const origins = (compiled.origins ?? []).map(([from, to, index, codeFrom, codeTo]) => {
    return { from, to, function: index, codeFrom, codeTo };
  });

  /** @type {Listing<CodePiece>[]} By function; none if the code is too long. */
  const listings = [];
  const blocks = functions.flatMap((code, index) => {
    const caption = isVue2 && h('div', { class: 'caption' }, index === 0 ? 'render' : `staticRenderFns[${index - 1}]`);
    if (length > longestColouredText) return [caption, plainListing(code)];
    const tokens = isVue2 ? layOutScript(tokenizeScript(code)) : tokenizeScript(code);
    /** @type {CodePiece[]} */
    const pieces = tokens.map(({ text, kind, offset }) => ({ text, class: kind, offset }));
    const bodyStart = /^import .*\n+/.exec(code)?.[0].length ?? 0;
    const imports = pieces.filter(({ offset }) => offset < bodyStart);
    const eagerChunks = length <= longestEagerText ? Infinity : index === 0 ? 1 : 0;
    listings.push(new Listing(pieces.slice(imports.length), { eagerChunks }));
    return [caption, imports.length > 0 && foldedImports(imports), listings[index].element];
  });

  /** @type {(origin: Origin, piece: CodePiece) => boolean} */
  const covers = ({ codeFrom, codeTo }, { offset }) => codeFrom <= offset && offset < codeTo;
  const pointAtOrigin = (/** @type {PointerEvent} */ { target }) => {
    const index = listings.findIndex((listing) => listing.pieceOf(target));
    const piece = listings[index]?.pieceOf(target);
    // Inner origins are listed first.
    pointAt(piece && origins.find((origin) => origin.function === index && covers(origin, piece)), view);
  };
  const view = h(
    'div',
    { class: 'output', pointerover: pointAtOrigin, pointerleave: () => pointAt(undefined) },
    blocks,
  );
  followPointer(view, (range, isFromElsewhere) => {
    const pointed = outermost(itemsAt(origins, range));
    let first;
    for (const [index, listing] of listings.entries()) {
      const own = pointed.filter((origin) => origin.function === index);
      const isPointed = (/** @type {CodePiece} */ piece) => own.some((origin) => covers(origin, piece));
      listing.mark(isPointed);
      if (isFromElsewhere && own.length > 0) first ??= listing.find(isPointed);
    }
    revealInPane(first);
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
