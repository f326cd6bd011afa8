// Takes lines out of an application's templates for as long as it keeps its fault.
import { judge } from './judge.js';

/** @typedef {import('../bundle.js').Files} Files */

/** @param {string} line */
const depthOf = (line) => line.search(/\S/);

/**
 * The text without each line below the root element, with what that line opens, and then without each attribute
 * that nothing else needs.
 * @param {string} text
 */
function* smallerTexts(text) {
  const lines = text.split('\n');
  for (const [start, line] of lines.entries()) {
    if (line === '</template>') break;
    if (depthOf(line) < 4 || /^\s*<\//.test(line)) continue;
    let end = start + 1;
    while (depthOf(lines[end]) > depthOf(line)) end++;
    yield lines.toSpliced(start, end - start + (end > start + 1 ? 1 : 0)).join('\n');
  }
  for (const { 0: attribute, index } of text.matchAll(/ (?!:rows|:?key|v-model|v-for)[@:\w.-]+="[^"]*"/g)) {
    yield text.slice(0, index) + text.slice(index + attribute.length);
  }
}

/**
 * @param {Files} files
 * @param {import('./judge.js').Verdict} verdict
 */
export async function shrink(files, verdict) {
  const batch = 6;
  for (const name of Object.keys(files).filter((each) => each.endsWith('.vue'))) {
    // What was tried in vain is not tried again after a later cut, which keeps this linear.
    for (let tried = 0; ;) {
      const candidates = [...smallerTexts(files[name])]
        .slice(tried, tried + batch)
        .map((text) => ({ ...files, [name]: text }));
      if (candidates.length === 0) break;
      let index = 0;
      for await (const next of judge(candidates)) {
        if (next.outcome === verdict.outcome) {
          [files, verdict] = [candidates[index], next];
          break;
        }
        index++;
      }
      tried += index;
    }
  }
  return { files, verdict };
}
