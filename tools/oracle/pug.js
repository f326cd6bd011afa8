// Compares the HTML that vtc reads from Pug with that of the `pug` package.
import { createRequire } from 'node:module';
import { parse as parseVue3File } from '@vue/compiler-sfc';
import vue2Compiler from 'vue-template-compiler';
import { withVtc } from './vtc.js';

/** @typedef {{kind: 'vue' | 'pug', source: string}} PugCase */

const pug = createRequire(import.meta.url)('pug');

/**
 * As pug-plain-loader and Vite's plugins call it. It runs the template's code, so the text must be trusted.
 * @param {string} text
 * @returns {{html?: string, error?: string}}
 */
export function renderPug(text) {
  try {
    return { html: pug.render(text, { doctype: 'html', compileDebug: false }) };
  } catch (error) {
    return { error: String(error) };
  }
}

/**
 * What each toolchain hands to Pug. There is nothing where a `</template>` in the Pug ends the block early.
 * @param {PugCase} pugCase
 * @param {'v2' | 'v3'} target
 */
function blockOf({ kind, source }, target) {
  const file = source.replace(/^\ufeff/, '');
  if (kind === 'pug') return file;
  if (target === 'v2') return vue2Compiler.parseComponent(file).template?.content;
  return parseVue3File(file, { sourceMap: false }).descriptor.template?.content;
}

/**
 * Vue 3's source map holds the HTML. On Vue 2, equal code stands for it. What vtc skips, for the code in it, is never
 * rendered.
 * @param {PugCase[]} cases
 */
export function comparePug(cases) {
  const named = /** @type {any[]} */ (cases);
  const [v2, v3] = withVtc(named, (run) => [
    run(['compile', '--target', 'v2']),
    run(['compile', '--target', 'v3', '--source-map']),
  ]);
  const mismatches = [];
  let compiled = 0;
  let skipped = 0;
  for (const [index, pugCase] of cases.entries()) {
    if (v3[index].status === 'skipped' || v2[index].status === 'skipped') {
      skipped++;
      continue;
    }
    const { html, error } = renderPug(blockOf(pugCase, 'v3') ?? '');
    const actual = v3[index].map ? (v3[index].map.sourcesContent[0] ?? '') : undefined;
    const forVue2 = renderPug(blockOf(pugCase, 'v2') ?? '').html;
    const render = forVue2 === undefined ? undefined : vue2Compiler.compile(forVue2).render;
    if (html !== undefined) compiled++;
    if (actual !== html || v3[index].status === 'crashed') {
      mismatches.push({ source: pugCase.source, expected: html ?? error, actual: actual ?? v3[index].reason });
    } else if (v2[index].render !== render) {
      mismatches.push({ source: pugCase.source, expected: render, actual: v2[index].render ?? v2[index].reason });
    }
  }
  return { compiled, skipped, mismatches };
}
