import { bundleApplication } from '../../tools/apps/bundle.js';
import { withBlankPage } from './browser.js';

/** What `probe`, the body of a function, returns once Chromium has drawn the application over `stylesheet`. */
export async function drawn(files, version, stylesheet, probe) {
  const { code, libraries } = await bundleApplication(files, version, false);
  const modules = [...libraries].map(([name, one]) => `'${name}': (module, exports, require) => {${one.code}\n}`);
  return withBlankPage(async (page) => {
    await page.setContent(`<!doctype html><style>${stylesheet}</style><div id="app"></div>`);
    await page.addScriptTag({
      content: `const modules = {${modules}}, loaded = {};
        function requireLibrary(name) {
          if (!loaded[name]) modules[name]((loaded[name] = { exports: {} }), loaded[name].exports, requireLibrary);
          return loaded[name].exports;
        }
        ${code}`,
    });
    return page.evaluate(`(async () => { await new Promise(requestAnimationFrame); ${probe} })()`);
  });
}
