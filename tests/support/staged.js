// Runs the harness of web/runtime in this process, on jsdom, with code from the official compilers.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { runInThisContext } from 'node:vm';
import vue3Compiler from '@vue/compiler-dom';
import { JSDOM } from 'jsdom';
import vue2Compiler from 'vue-template-compiler';
import { stageOf } from '../../web/runtime/guest/stage.js';

const { window } = new JSDOM('', { pretendToBeVisual: true });
const { document, Element, Document, SVGElement, navigator, requestAnimationFrame, getComputedStyle } = window;
Object.assign(globalThis, { window, document, Element, Document, SVGElement, requestAnimationFrame, getComputedStyle });
globalThis.navigator ??= navigator;

function loadRuntime(path) {
  runInThisContext(readFileSync(createRequire(import.meta.url).resolve(path), 'utf8'));
  return globalThis.Vue;
}

/** A runtime that has thrown may be broken for good. */
export function reloadRuntimes() {
  globalThis.Vue2 = loadRuntime('vue2/dist/vue.runtime.min.js');
  globalThis.Vue3 = loadRuntime('vue3/dist/vue.runtime.global.prod.js');
}
reloadRuntimes();

/** A `CompiledTemplate`. It throws if Vue 3 rejects the template. */
export function compiledOfficially(template) {
  const vue3 = (isOptimised) =>
    vue3Compiler.compile(template, {
      ...{ mode: 'function', prefixIdentifiers: true, comments: false },
      ...{ hoistStatic: isOptimised, cacheHandlers: isOptimised },
    }).code;
  return {
    v2: vue2Compiler.compile(template),
    v2NoStaticTrees: vue2Compiler.compile(template, { optimize: false }),
    v3: vue3(true),
    v3NoHoisting: vue3(false),
  };
}

/** The markup of one program of the plan, after its mount and after each of two updates. */
export async function framesOf(plan, name) {
  const stage = stageOf(plan, name);
  const frames = [];
  for (const step of [() => stage.show(1), stage.update, stage.update]) {
    await step();
    stage.check();
    frames.push(stage.container.firstChild.innerHTML.replaceAll(/<!--.*?-->/g, ''));
  }
  stage.close();
  return frames;
}
