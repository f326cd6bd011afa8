// Opens the playground in Chromium.
import { region, withPage } from './browser.js';
import { playgroundPath } from './playground-page.js';

export { officialVue3, viewNames } from './playground-page.js';

/** Opens it, on `template` if there is one, and names its parts. `fields` go into the address too. */
export function withPlayground({ template, fields, ...options }, visit) {
  const fragment = `#${new URLSearchParams({ ...(template !== undefined && { template }), ...fields })}`;
  return withPage(playgroundPath, { fragment, ...options }, (page) => {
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
