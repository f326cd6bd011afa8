// The only place where a template's code runs: a frame with no origin, which may load nothing and go nowhere.

/** @import { GuestScripts } from './runtime.js' */

const patienceSeconds = 4;
const startingSeconds = 30;

const contentPolicy = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'unsafe-eval'",
  "style-src 'unsafe-inline'",
  'img-src data:',
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const fencePage = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${contentPolicy}">`;

// A document without a window loads no image and lays out nothing, either of which would drown what is being timed.
const guestPage = `<!doctype html><body style="font: 14px system-ui"><script>
onmessage = ({ data: { scripts, isShown }, ports: [port] }) => {
  onmessage = null;
  const stage = isShown ? document : document.implementation.createHTMLDocument();
  const load = (runtime) => new Function('document', runtime + '\\nreturn Vue')(stage);
  new Function('document', 'Vue2', 'Vue3', 'port', scripts.harness)(stage, load(scripts.vue2), load(scripts.vue3), port);
};
</${'script'}>`;

/** After an error it is of no further use. */
export class Sandbox {
  /** A frame's own policy does not stop it from going to another address; that of the frame around it does. */
  element = document.createElement('iframe');
  #channel = new MessageChannel();
  /** @type {((error: Error) => void) | undefined} */
  #abandon;
  /** Settles once the runtimes are loaded. */
  started;

  /**
   * @param {GuestScripts} scripts
   * @param {Element} parent It must be in the document, and a frame that is moved starts over.
   * @param {string} [title] Names a sandbox whose content is to be seen. Without one it is for timing.
   */
  constructor(scripts, parent, title) {
    const isShown = title !== undefined;
    // Chromium treats the process of a hidden frame as one in the background, and lowers its priority.
    if (!isShown) this.element.style.cssText = 'position: fixed; inset: 0; width: 2px; height: 2px; border: 0';

    const guest = Object.assign(document.createElement('iframe'), {
      title,
      srcdoc: guestPage,
      allow: 'cross-origin-isolated *',
    });
    guest.setAttribute('sandbox', 'allow-scripts');
    guest.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%; border: 0';
    const sendScripts = () => guest.contentWindow?.postMessage({ scripts, isShown }, '*', [this.#channel.port2]);
    guest.addEventListener('load', sendScripts, { once: true });
    this.element.addEventListener('load', () => this.element.contentDocument?.body.append(guest), { once: true });
    parent.append(Object.assign(this.element, { title, inert: !isShown, srcdoc: fencePage }));
    this.started = this.#answer(startingSeconds, new Error('the sandbox did not start'));
  }

  /** @type {(request: 'show' | 'begin' | 'advance', argument?: unknown) => Promise<any>} One at a time. */
  async ask(request, argument) {
    await this.started;
    this.#channel.port1.postMessage({ request, argument });
    return this.#answer(patienceSeconds, new Error(`it did not finish a render in ${patienceSeconds} seconds`));
  }

  close() {
    this.#abandon?.(new Error('it was stopped'));
    this.#channel.port1.close();
    this.element.remove();
  }

  /** @type {(seconds: number, lateness: Error) => Promise<unknown>} */
  #answer(seconds, lateness) {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(reject, seconds * 1000, lateness);
      this.#abandon = reject;
      this.#channel.port1.onmessage = ({ data }) => {
        clearTimeout(timer);
        if ('error' in data) reject(new Error(String(data.error)));
        else resolve(data.result);
      };
    });
  }
}
