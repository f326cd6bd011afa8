import scripts from 'vtc:guest-scripts';
import { Sandbox } from '../../runtime/sandbox.js';
import { fill, h } from '../../ui/dom.js';
import { emptyNotice, versionLabel } from '../../ui/page.js';
import { versionNames } from '../../ui/versions.js';

/** @import { Plan } from '../../runtime/runtime.js' */
/** @import { Version } from '../../ui/versions.js' */

/** One version's rendering of the template, in a sandbox of its own. */
export class Preview {
  #version;
  #frame = h('div', { class: 'preview' });
  #markup = h('pre');
  #details = h('details', {}, h('summary', {}, 'Markup when mounted'), this.#markup);
  /** @type {{sandbox: Sandbox, code: string, data?: string, lastRequest?: Promise<void>} | undefined} */
  #running;

  /** @param {Version} version */
  constructor(version) {
    this.#version = version;
    const heading = h('div', { class: 'heading' }, h('h3', {}, versionLabel(version)));
    const attributes = { class: 'run-column', role: 'group', 'aria-label': `On ${versionNames[version]}` };
    this.element = h('div', attributes, heading, this.#frame, this.#details);
    this.clear();
  }

  /** @param {HTMLElement | null} [notice] */
  clear(notice = emptyNotice('Nothing runs until you press Run.')) {
    this.#running?.sandbox.close();
    this.#running = undefined;
    this.#details.hidden = true;
    fill(this.#frame, notice);
  }

  /** @param {Plan} plan */
  start(plan) {
    const name = versionNames[this.#version];
    if (!plan.programs[this.#version]) return this.clear(emptyNotice(`${name} rejects this template.`));
    this.clear(null);
    this.#running = { sandbox: new Sandbox(scripts, this.#frame, `The template on ${name}`), code: this.#codeIn(plan) };
    this.follow(plan);
  }

  /** @param {Plan} plan The code that the user chose to run is mounted again on new data. Other code is not run. */
  follow(plan) {
    const running = this.#running;
    const data = JSON.stringify(plan.data);
    if (!running) return;
    if (running.code !== this.#codeIn(plan)) return this.clear(emptyNotice('The template has changed. Press Run.'));
    if (running.data === data) return;
    running.data = data;
    running.lastRequest = Promise.resolve(running.lastRequest).then(async () => {
      if (running !== this.#running || running.data !== data) return;
      try {
        this.#markup.textContent = await running.sandbox.ask('show', { plan, name: this.#version });
        this.#details.hidden = false;
      } catch (error) {
        const message = `Not rendered: ${/** @type {Error} */ (error).message}`;
        if (running === this.#running) this.clear(h('p', { class: 'notice error', role: 'alert' }, message));
      }
    });
  }

  /** @param {Plan} plan */
  #codeIn(plan) {
    return String(plan.programs[this.#version]?.functions);
  }
}
