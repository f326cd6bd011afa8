// Vue 2 writes a render function on one line. This spreads it out by adding whitespace between tokens, and no more.

/** @import { ScriptToken } from './script-tokens.js' */

const lineWidth = 56;
// Past this, more indentation would only push the code out of view.
const deepestIndent = 24;

/** @type {(token: ScriptToken | undefined, signs: string) => boolean} */
function isSign(token, signs) {
  return token?.kind === 'sign' && token.text.length === 1 && signs.includes(token.text);
}

/**
 * From each opening bracket to the length of the code up to its partner.
 * @param {ScriptToken[]} tokens
 */
function groupLengths(tokens) {
  /** @type {Map<ScriptToken | undefined, number>} */
  const lengths = new Map();
  const open = [];
  for (const token of tokens) {
    if (isSign(token, '([{')) open.push(token);
    const opening = isSign(token, ')]}') && open.pop();
    if (opening) lengths.set(opening, token.offset - opening.offset);
  }
  return lengths;
}

/**
 * An array, object or function body that does not fit gets a line for each item.
 * @param {ScriptToken[]} tokens
 * @returns {ScriptToken[]}
 */
export function layOutScript(tokens) {
  const lengths = groupLengths(tokens);
  /** @type {ScriptToken[]} */
  const laidOut = [];
  /** @type {{isBroken: boolean, openConditions: number}[]} */
  const outerGroups = [];
  let group = { isBroken: false, openConditions: 0 };
  let depth = 0;
  let column = 0;

  const add = (/** @type {ScriptToken} */ token) => {
    laidOut.push(token);
    column += token.text.length;
  };
  /** @type {(offset: number, breaksLine: boolean) => void} */
  const separate = (offset, breaksLine) => {
    if (breaksLine) column = 0;
    else if (laidOut.at(-1)?.kind === 'space') return;
    add({ kind: 'space', text: breaksLine ? `\n${'  '.repeat(Math.min(depth, deepestIndent))}` : ' ', offset });
  };

  tokens.forEach((token, index) => {
    const next = tokens[index + 1];
    const endsBranch = isSign(token, ':') && group.openConditions > 0;
    if (isSign(token, ')]}')) {
      if (group.isBroken) {
        depth--;
        separate(token.offset, true);
      }
      group = outerGroups.pop() ?? { isBroken: false, openConditions: 0 };
    } else if (endsBranch || isSign(token, '?')) {
      group.openConditions += endsBranch ? -1 : 1;
      separate(token.offset, endsBranch && group.isBroken && column > lineWidth / 2 && next?.text !== '_e');
    }
    if (token.kind !== 'space' || laidOut.at(-1)?.kind !== 'space' || token.text.includes('\n')) add(token);

    if (isSign(token, '([{')) {
      const length = lengths.get(token) ?? 0;
      outerGroups.push(group);
      group = { isBroken: token.text !== '(' && length > 12 && column + length > lineWidth, openConditions: 0 };
      if (group.isBroken) {
        depth++;
        separate(token.offset + 1, true);
      }
    } else if (isSign(token, ',;?:')) {
      separate(token.offset + 1, group.isBroken && isSign(token, ',;'));
    }
  });
  return laidOut;
}
