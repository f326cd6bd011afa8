// What a search box finds: words in any order and letter case, and paths or locations as other tools print them.

/** @typedef {{file: string, start?: {line: number}, end?: {line: number}}} SearchedPlace */

/** @param {string} text Cards show code without its backticks, and Windows writes paths with backslashes. */
export function foldedForSearch(text) {
  return text.normalize().toLowerCase().replaceAll('`', '').replaceAll('\\', '/');
}

/** @param {string} path A space counts as a separator, since a search is cut into words there. */
function comparablePath(path) {
  return `/${path.replace(/^(?:\.{0,2}\/)+/, '').replaceAll(' ', '/')}`;
}

/**
 * Either path may be the longer one, as when an absolute path is pasted.
 * @param {string} term Folded. Such as `src/App.vue`, `App.vue:12:5:` or `App.vue(12,5)`.
 * @returns {(place: SearchedPlace) => boolean}
 */
function placeTest(term) {
  const [, path = term, line] = /^(.+?)[:(](\d+)(?:[:,]\d+)?\)?:?$/.exec(term) ?? [];
  const sought = comparablePath(path);
  return ({ file, start, end }) => {
    const own = comparablePath(foldedForSearch(file));
    const isOnLine = !line || !start || !end || (start.line <= +line && +line <= end.line);
    return isOnLine && (own.endsWith(sought) || sought.endsWith(own));
  };
}

/** @param {string} query */
export function searchFor(query) {
  const whole = foldedForSearch(query).trim();
  const terms = whole
    .split(/\s+/)
    .map((word) => ({ word: word.replace(/^[[("']+|[\])"':,;]+$/g, ''), isAt: placeTest(word) }));
  // A path may hold spaces.
  const isAtWhole = placeTest(whole.replace(/^"|"$/g, ''));
  return {
    /** @type {(foldedText: string, places: SearchedPlace[]) => boolean} */
    finds: (foldedText, places) =>
      places.some(isAtWhole) || terms.every(({ word, isAt }) => foldedText.includes(word) || places.some(isAt)),
    /** @type {(place: SearchedPlace) => boolean} */
    names: (place) =>
      whole !== '' &&
      (isAtWhole(place) || terms.some(({ word, isAt }) => isAt(place) || foldedForSearch(place.file).includes(word))),
  };
}
