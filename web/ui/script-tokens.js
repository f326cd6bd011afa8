// Cuts generated code into tokens, to colour it and to lay it out. The tokens join up to the code, whatever it holds.

/**
 * @typedef {object} ScriptToken
 * @property {'space' | 'comment' | 'string' | 'number' | 'keyword' | 'helper' | 'reuse' | 'name' | 'sign'} kind
 * @property {string} text
 * @property {number} offset
 */

/** @type {[ScriptToken['kind'], RegExp][]} */
const tokenPatterns = [
  ['space', /\s+/y],
  ['comment', /\/\*[^]*?(?:\*\/|$)|\/\/.*/y],
  ['string', /"[^"\\]*(?:\\[^][^"\\]*)*"?|'[^'\\]*(?:\\[^][^'\\]*)*'?/y],
  ['number', /\d[\w.]*/y],
  ['keyword', /(?:as|const|export|false|from|function|if|import|in|null|return|this|true|typeof|var|with)(?![\w$])/y],
  ['reuse', /(?:_m|_o|_cache|_hoisted_\d+|_createStaticVNode)(?![\w$])/y],
  ['helper', /_(?!ctx\b)[\w$]+/y],
  ['name', /[\p{ID_Continue}$]+/uy],
  ['sign', /\?\?|\?\.(?!\d)|[^]/uy],
];
const templateStringPart = /[`}](?:[^`\\$]|\\[^]|\$(?!\{))*(?:`|\$\{)?/y;
const regularExpression = /\/(?![*/])(?:[^/\\\n[]|\\.|\[(?:[^\]\\\n]|\\.){0,500}\]){1,500}\/\w*/y;

/** @type {(pattern: RegExp, code: string, offset: number) => string | undefined} */
function matchAt(pattern, code, offset) {
  pattern.lastIndex = offset;
  return pattern.exec(code)?.[0];
}

/** @type {(code: string, offset: number, closesHole: boolean, expectsValue: boolean) => ScriptToken} */
function readToken(code, offset, closesHole, expectsValue) {
  const literal =
    code[offset] === '`' || closesHole
      ? matchAt(templateStringPart, code, offset)
      : expectsValue && matchAt(regularExpression, code, offset);
  if (literal) return { kind: 'string', text: literal, offset };
  for (const [kind, pattern] of tokenPatterns) {
    const text = matchAt(pattern, code, offset);
    if (text) return { kind, text, offset };
  }
  throw new Error('the last pattern matches any character');
}

/** @param {string} code */
export function tokenizeScript(code) {
  /** @type {ScriptToken[]} */
  const tokens = [];
  /** @type {boolean[]} For each open brace, whether it is the `${` of a template string. */
  const braces = [];
  let expectsValue = true;
  for (let offset = 0; offset < code.length;) {
    const closesHole = code[offset] === '}' && braces.pop() === true;
    const token = readToken(code, offset, closesHole, expectsValue);
    const opensHole = token.kind === 'string' && token.text.endsWith('${');
    if (opensHole || token.text === '{') braces.push(opensHole);
    if (token.kind !== 'space' && token.kind !== 'comment') {
      expectsValue = opensHole || token.text === 'return' || (token.kind === 'sign' && !')]}'.includes(token.text));
    }
    tokens.push(token);
    offset += token.text.length;
  }
  return tokens;
}
