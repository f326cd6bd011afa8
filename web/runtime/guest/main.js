// The script inside a sandbox. It answers the requests of web/runtime/sandbox.js.
import { now, takeSamples } from './sampler.js';
import { stageOf } from './stage.js';

/** @import { Plan, Stage } from '../runtime.js' */

const stepMilliseconds = 200;

/** @type {ReturnType<typeof takeSamples>} */
let sampling;
/** @type {Stage | undefined} */
let shown;

/** @type {Record<string, (argument: any) => unknown>} */
const requests = {
  /** @param {{plan: Plan, name: string}} preview */
  async show({ plan, name }) {
    shown?.close();
    shown = stageOf(plan, name);
    await shown.show(1);
    shown.check();
    return shown.container.firstElementChild?.innerHTML;
  },
  /** @param {{plan: Plan, rounds: number}} job */
  begin({ plan, rounds }) {
    sampling = takeSamples(plan, rounds);
  },
  async advance() {
    for (const until = now() + stepMilliseconds; now() < until;) {
      const step = await sampling.next();
      if (step.done) return step.value;
    }
  },
};

// From here on no <script> and no `onerror` attribute runs, in this frame or in one that it makes. So nothing can
// bring back WebRTC, which a content policy does not cover.
const stricterPolicy = { httpEquiv: 'Content-Security-Policy', content: "script-src 'unsafe-eval'" };
window.document.head.append(Object.assign(window.document.createElement('meta'), stricterPolicy));
for (const name of Object.getOwnPropertyNames(window)) if (name.includes('RTC')) Reflect.deleteProperty(window, name);
// A link leads nowhere, and would leave an error page in place of the template.
addEventListener('click', (event) => /** @type {Element} */ (event.target).closest('a') && event.preventDefault());

port.onmessage = async ({ data: { request, argument } }) => {
  try {
    port.postMessage({ result: await requests[request](argument) });
  } catch (error) {
    port.postMessage({ error: error instanceof Error ? error.message : String(error) });
  }
};
port.postMessage({});
