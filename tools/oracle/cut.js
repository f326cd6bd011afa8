// Cuts the template out of a file with each version's official toolchain.
import { parse as parseVue3File } from '@vue/compiler-sfc';
import vue2Compiler from 'vue-template-compiler';

/**
 * @typedef {object} Problem An error, tip or warning of an official compiler.
 * @property {string} message
 * @property {number} [code]
 * @property {number} [start]
 * @property {number} [end]
 *
 * @typedef {object} Cut
 * @property {string} file The file's text, without a byte-order mark.
 * @property {string | null} template Null where there is no inline HTML template.
 * @property {number} start Where the block's content begins in the file.
 * @property {number} end
 * @property {boolean} isTypeScript
 * @property {Problem[]} errors Positioned in the file.
 */

const unclosedTagComplaint = /has no matching end tag\.$/;
const unclosedElementCode = 24;
// A directive means nothing on a block's tag, so a fault in one does not affect the cut.
const directiveFaultCodes = [26, 27];

/** @param {{lang?: string, src?: string} | null | undefined} block */
function isInlineHtml(block) {
  return Boolean(block && !block.src && (!block.lang || block.lang.toLowerCase() === 'html'));
}

/**
 * @param {any} error
 * @returns {Problem}
 */
export function vue2Problem({ msg, start, end }) {
  return { message: msg, start, end };
}

/**
 * @param {any} error
 * @returns {Problem}
 */
export function vue3Problem({ message, code, loc }) {
  return { message, code, start: loc?.start.offset, end: loc?.end?.offset };
}

/**
 * @param {string} file
 * @returns {Cut}
 */
function cutForVue2(file) {
  /** @type {any} */
  const { errors, ...parts } = vue2Compiler.parseComponent(file, /** @type {any} */ ({ outputSourceRange: true }));
  const { template } = parts;
  // A block such as `<Template>` is kept under its name as written.
  const contentStarts = Object.values(parts)
    .flat()
    .map((block) => block?.start);
  // Vue 2 reads every block as markup in which no tag is void. A tag left open inside a block does not affect the cut.
  const affectsCut = (/** @type {any} */ { msg, end }) =>
    !unclosedTagComplaint.test(msg) || contentStarts.includes(end);
  return {
    file,
    template: isInlineHtml(template) ? template.content : null,
    start: template?.start ?? 0,
    end: template?.end ?? 0,
    isTypeScript: false,
    errors: errors.filter(affectsCut).map(vue2Problem),
  };
}

/**
 * @param {string} file
 * @returns {Cut}
 */
function cutForVue3(file) {
  // Without prefixIdentifiers the cut does not parse expressions, whose faults belong to compiling the block.
  const options = { sourceMap: false, templateParseOptions: { prefixIdentifiers: false } };
  const { descriptor, errors } = parseVue3File(file, options);
  const { template, script, scriptSetup } = descriptor;
  return {
    file,
    template: template && isInlineHtml(template) ? template.content : null,
    start: template?.loc.start.offset ?? 0,
    end: template?.loc.end.offset ?? 0,
    isTypeScript: [script, scriptSetup].some((block) => block?.lang === 'ts' || block?.lang === 'tsx'),
    errors: errors.map(vue3Problem).filter(({ code = 0 }) => !directiveFaultCodes.includes(code)),
  };
}

/**
 * Whether a problem of the cut lies inside a block: in the template, whose compiler reports it, or in a block that is
 * itself reported as repeated or never closed.
 * @param {Cut} cut
 * @param {Problem} problem
 */
export function isInsideBlock(cut, { start }) {
  const isInContent = (/** @type {number} */ offset) => offset >= cut.start && offset < cut.end;
  if (start === undefined) return false;
  return (
    isInContent(start) ||
    cut.errors.some(({ code, start: from = Infinity, end = 0 }) =>
      code === unclosedElementCode ? !isInContent(from) && start > from : start > from && start < end,
    )
  );
}

/**
 * @param {import('./cases.js').Case} testCase
 * @param {'v2' | 'v3'} target
 * @returns {Cut}
 */
export function cutTemplate({ kind, source }, target) {
  const file = source.replace(/^\ufeff/, '');
  if (kind === 'vue') return target === 'v2' ? cutForVue2(file) : cutForVue3(file);
  return { file, template: file, start: 0, end: file.length, isTypeScript: false, errors: [] };
}

/**
 * The template blocks of the `.vue` cases, as cases of their own. A file on which Vue 3's parser throws has none.
 * @param {import('./cases.js').Case[]} cases
 * @returns {import('./cases.js').Case[]}
 */
export function bareTemplates(cases) {
  return cases.flatMap((testCase) => {
    try {
      const source = testCase.kind === 'vue' ? cutTemplate(testCase, 'v3').template : null;
      return source === null ? [] : { name: `${testCase.name} (bare)`, kind: 'html', source };
    } catch {
      return [];
    }
  });
}

/**
 * Where an offset of the file lies in the cut template. Vue 2 removes indents and carriage returns, so several
 * offsets of the file can share one of the template.
 * @param {Cut} cut
 * @param {number} fileOffset
 */
export function templateOffset({ file, template, start, end }, fileOffset) {
  const block = file.slice(start, end);
  if (template === null || block === template) return fileOffset - start;

  const templateLines = template.split('\n');
  let fileLineStart = start;
  let templateLineStart = 0;
  for (const [index, line] of block.split('\n').entries()) {
    const kept = templateLines[index]?.length ?? 0;
    if (fileOffset <= fileLineStart + line.length) {
      const isLast = index === templateLines.length - 1;
      const indent = (isLast ? line : line.replace(/\r$/, '')).length - kept;
      return templateLineStart + Math.min(Math.max(fileOffset - fileLineStart - indent, 0), kept);
    }
    fileLineStart += line.length + 1;
    templateLineStart += kept + 1;
  }
  return template.length + fileOffset - end;
}
