// Compiles a component's scoped styles with one version's official compiler.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { mock } from 'node:test';
import { runtimeFolder } from '../../tools/apps/libraries.js';

/** The selectors of a scoped block that a browser accepts, with the compiler of Vue 2.6 or of Vue 3. */
export function selectorsOnVue26Or3(component, version) {
  const require = createRequire(join(runtimeFolder(version), 'package.json'));
  const { compileStyle } = require(version === 2 ? '@vue/component-compiler-utils' : 'vue/compiler-sfc');
  const source = /<style scoped>(.*?)<\/style>/s.exec(component)[1];
  const { code } = compileStyle({ source, filename: 'a', id: 'data-v-a', scoped: true });
  return (code.match(/[^{}]+(?=\{)/g) ?? []).filter((head) => !head.includes(':global'));
}

/** The selectors that result, and whether the compiler has warned. `preprocess` turns a block into CSS. */
export function compileScopedStyles(component, version, preprocess = (content) => content) {
  const { compileStyle } = createRequire(join(runtimeFolder(version), 'package.json'))('vue/compiler-sfc');
  const warn = mock.method(console, 'warn', () => {});
  const selectors = [...component.matchAll(/<style(?: lang="(\w+)")? scoped>(.*?)<\/style>/gs)].flatMap(
    ([, lang, content]) => {
      const { code, errors } = compileStyle({
        source: preprocess(content, lang),
        filename: 'a',
        id: 'data-v-a',
        scoped: true,
      });
      if (errors.length > 0) throw errors[0];
      return [...code.matchAll(/([^{}]+)\{/g)].map(([, head]) =>
        head
          .replace(/\s*([>+~,])\s*/g, '$1')
          .replace(/\s+/g, ' ')
          .trim(),
      );
    },
  );
  warn.mock.restore();
  return { selectors, warns: warn.mock.callCount() > 0 };
}
