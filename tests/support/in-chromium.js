// Runs an application in Chromium, for what jsdom cannot show: layout and canvases.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundleApplication } from '../../tools/apps/bundle.js';
import { runtimeFolder } from '../../tools/apps/libraries.js';
import { launchChromium } from '../../tools/runtime/chromium.js';

function scriptOf({ code, libraries }) {
  const factories = [...libraries].map(([name, one]) => `'${name}'(module, exports, require) {${one.code}\n}`);
  return `const factories = { ${factories} }, modules = {};
    function requireLibrary(name) {
      if (!modules[name]) factories[name]((modules[name] = { exports: {} }), modules[name].exports, requireLibrary);
      return modules[name].exports;
    }
    ${code}`;
}

/** What `probe` gives in the page, which is offline. `stylesheet` is a file of a package. An error is thrown. */
export async function seenInChromium(files, version, probe, stylesheet) {
  const script = scriptOf(await bundleApplication(files, version, true));
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ offline: true });
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.setContent('<!doctype html><div id="app"></div>');
    if (stylesheet) {
      await page.addStyleTag({
        content: readFileSync(join(runtimeFolder(version), 'node_modules', stylesheet), 'utf8'),
      });
    }
    await page.addScriptTag({ content: script });
    if (errors.length > 0) throw errors[0];
    return await page.evaluate(probe);
  } finally {
    await browser.close();
  }
}
