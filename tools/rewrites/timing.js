// Times the updates of small applications against each other, on the production runtimes in Chromium.
import { bundleApplication } from '../apps/bundle.js';
import { guestScripts } from '../runtime/guest-scripts.js';

/** @import { Page } from 'playwright-core' */
/** @import { Files } from '../apps/bundle.js' */

const entry = `import App from './App.vue'; globalThis.loadedApp = App;`;

/**
 * Runs in the page. Gives each application's nanoseconds for an update, one sample a round.
 * @param {{ bundles: string[], version: 2 | 3, rounds: number }} plan
 */
async function sampleUpdates({ bundles, version, rounds }) {
  const [warmUpUpdates, batchMilliseconds, batchesInSample] = [1500, 0.5, 5];
  const page = /** @type {any} */ (globalThis);
  const Vue = page[`Vue${version}`];
  const apps = bundles.map((code) => {
    new Function('requireLibrary', code)(() => Vue);
    const place = page.document.body.appendChild(page.document.createElement('div'));
    const vm = version === 2 ? new Vue(page.loadedApp).$mount(place) : Vue.createApp(page.loadedApp).mount(place);
    return { vm, fastest: Infinity, samples: /** @type {number[]} */ ([]) };
  });
  /** @type {(app: (typeof apps)[0], count: number) => Promise<number>} */
  async function timeBatch(app, count) {
    const began = performance.now();
    for (let done = 0; done < count; done++) {
      app.vm.step();
      await Vue.nextTick();
    }
    return (performance.now() - began) / count;
  }

  for (let done = 0; done < warmUpUpdates; done += 50) {
    for (const app of apps) app.fastest = Math.min(app.fastest, await timeBatch(app, 50));
  }
  for (let round = 0; round < rounds; round++) {
    for (const app of round % 2 === 0 ? apps : apps.toReversed()) {
      const times = [];
      while (times.length < batchesInSample)
        times.push(await timeBatch(app, Math.ceil(batchMilliseconds / app.fastest)));
      // Interference only ever adds time.
      app.samples.push(1e6 * Math.min(...times));
    }
  }
  page.document.body.replaceChildren();
  return apps.map(({ samples }) => samples);
}

/**
 * All applications share the runtimes, whose code therefore meets many shapes of vnode, as in a real application.
 * @type {(page: Page, rounds: number) => Promise<(apps: Files[], version: 2 | 3) => Promise<number[][]>>}
 */
export async function timerIn(page, rounds) {
  const { vue2, vue3 } = await guestScripts();
  await page.addScriptTag({ content: `${vue2}\n;globalThis.Vue2 = Vue;\n${vue3}\n;globalThis.Vue3 = Vue;` });
  return async (apps, version) => {
    const built = apps.map((files) => bundleApplication({ ...files, 'src/main.js': entry }, version, false));
    const bundles = (await Promise.all(built)).map(({ code }) => code);
    return page.evaluate(sampleUpdates, { bundles, version, rounds });
  };
}
