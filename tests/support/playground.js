// Opens the playground that `scripts/build web` has built.
import { compile as compileWithVue3 } from '@vue/compiler-dom';
import { join } from 'node:path';
import { projectRoot } from '../../tools/oracle/cases.js';
import { region, withPage } from './browser.js';

export const viewNames = ['Hoisting', 'Cost', 'Rewrites', 'Differences', 'Stages', 'AST', 'Tokens'];

/** Opens it, on `template` if there is one, and names its parts. `fields` go into the address too. */
export function withPlayground({ template, fields, ...options }, visit) {
  const fragment = `#${new URLSearchParams({ ...(template !== undefined && { template }), ...fields })}`;
  return withPage(join(projectRoot, 'build/web/index.html'), { fragment, ...options }, (page) => {
    const editor = page.getByRole('textbox', { name: 'Template' });
    return visit({
      page,
      editor,
      vue2: region(page, 'Vue 2 output'),
      vue3: region(page, 'Vue 3 output'),
      findings: region(page, 'Findings'),
      view: page.getByRole('tabpanel'),
      openView: (name) => page.getByRole('tab', { name, exact: true }).click(),
      button: (name) => page.getByRole('button', { name, exact: true }),
      // The editor holds only the lines near its view, so this is for short texts.
      text: async () => (await editor.locator('.cm-line').allTextContents()).join('\n'),
      async replaceText(text) {
        await editor.press('Control+a');
        await page.keyboard.insertText(text);
      },
    });
  });
}

export function officialVue3(template, options = {}) {
  const defaults = { mode: 'module', prefixIdentifiers: true, hoistStatic: true, cacheHandlers: true };
  return compileWithVue3(template, { ...defaults, ...options }).code;
}
