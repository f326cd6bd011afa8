import { addressFields, changeAddress, onNavigation, visitAddress } from '../ui/address.js';
import { fill, h } from '../ui/dom.js';
import { masthead } from '../ui/page.js';
import { innermost, pointAt, rangeOf } from '../ui/pointer.js';
import { versions } from '../ui/versions.js';
import { shareButton } from './controls.js';
import { DrawQueue } from './draw-queue.js';
import { disableEditButtons } from './edit-button.js';
import { editorPanel } from './editor-panel.js';
import { Editor } from './editor.js';
import { findingsPanel } from './findings-panel.js';
import { lessonGuide } from './lesson-guide.js';
import { outputPanel } from './output-panel.js';
import { rewindPanes } from './pane.js';
import { fromFields, toFields } from './state.js';
import { switchBar } from './switches.js';
import { viewsPanel } from './views-panel.js';
import { Workbench } from './workbench.js';

/** @import { Engine } from '../engine/engine.js' */
/** @import { Change } from './editor.js' */
/** @import { State } from './state.js' */

/**
 * @typedef {object} Part Of the page.
 * @property {HTMLElement} element
 * @property {(bench: Workbench, state: State) => void} draw
 * @property {() => void} [onEdit] Called at once, while `draw` may wait.
 *
 * @typedef {object} Actions What a part can do.
 * @property {() => State} state
 * @property {() => Workbench} bench
 * @property {(changes: Partial<State>) => void} change Anything but the text.
 * @property {(changes: Change[], result?: {runsOnVue2: boolean}) => void} edit As one step of the undo history.
 * @property {() => void} undo
 * @property {() => void} measure Opens the Run view, and times the text.
 * @property {(state: State, visit?: {entryState: unknown}) => void} open Other work; with `visit`, Back returns.
 */

const purpose =
  'See what Vue 2 and Vue 3 compile a template to, what breaks between them, and what a re-render costs. ' +
  'Point at any node to follow it through the panes. You can also paste a .vue file, a script or a package.json.';

// A change to anything else leaves the outputs and the findings as they are.
const benchInputs = ['template', 'input', 'library', 'switched', 'expected'];

const addressedState = () => fromFields(Object.fromEntries(addressFields()));

/** Holds the state, and draws the page from it. */
export class Playground {
  #engine;
  #state = addressedState();
  /** @type {Workbench | undefined} Made when first needed, so that a key press costs little. */
  #bench;
  /** @type {Map<string, string[]>} For the texts that fixes gave, to which undo and redo can return. */
  #expectedByText = new Map();
  #editor = new Editor(this.#state.template, {
    onEdit: (template, replacesAll) => this.#onEdit(template, replacesAll),
    onPoint: (offset) => this.#onPoint(offset),
  });
  /** @type {Actions} */
  #actions = {
    state: () => this.#state,
    bench: () => (this.#bench ??= new Workbench(this.#engine, this.#state)),
    change: (changes) => this.#change(changes),
    edit: (changes, result) => this.#edit(changes, result),
    undo: () => this.#editor.undo(),
    measure: () => this.#views.measure(),
    open: (state, visit) => this.#open(state, visit),
  };
  #lessons = lessonGuide(this.#actions);
  #switches = switchBar(this.#actions);
  #outputs = versions.map(outputPanel);
  #source = editorPanel(this.#editor, this.#actions);
  #findings = findingsPanel(this.#actions);
  #views = viewsPanel(this.#actions);
  /** In the order of drawing. */
  #parts = [this.#lessons, this.#switches, ...this.#outputs, this.#source, this.#findings, this.#views];
  #queue = new DrawQueue((/** @type {Part} */ part) => this.#draw(part));
  #templateParts = [this.#switches, ...this.#outputs, this.#views];

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  /** @param {HTMLElement} parent */
  mount(parent) {
    const top = masthead('playground', h('p', { class: 'purpose' }, purpose), this.#lessons.menu, shareButton());
    const parts = [this.#switches, this.#source, ...this.#outputs, this.#findings, this.#views];
    const main = h(
      'main',
      {},
      parts.map(({ element }) => element),
    );
    fill(parent, top, this.#lessons.element, main);
    for (const part of this.#parts) this.#draw(part);
    onNavigation(() => this.#open(addressedState()));
  }

  /** @param {Part} part */
  #draw(part) {
    const bench = this.#actions.bench();
    if (this.#templateParts.includes(part)) {
      part.element.hidden = bench.holds !== 'Template';
      if (part.element.hidden) return;
    }
    part.draw(bench, this.#state);
  }

  /** @param {Partial<State>} changes */
  #record(changes) {
    this.#state = { ...this.#state, ...changes };
    changeAddress(toFields(this.#state));
    this.#bench?.follow(this.#state);
    if (!benchInputs.some((name) => name in changes)) return [this.#lessons, this.#views];
    this.#bench = undefined;
    disableEditButtons();
    for (const part of this.#parts) part.onEdit?.();
    return this.#parts;
  }

  /** @param {Partial<State>} changes */
  #change(changes) {
    this.#queue.drawNow(this.#record(changes));
  }

  /** @type {(template: string, replacesAll: boolean) => void} */
  #onEdit(template, replacesAll) {
    // Other text must not pass for the result of a fix.
    const { expected } = this.#state;
    const isStale = expected.length > 0 && (replacesAll || this.#bench?.errors('v2').length === 0);
    const changes = { template, expected: this.#expectedByText.get(template) ?? (isStale ? [] : expected) };
    this.#queue.drawAfterTyping(this.#record(replacesAll ? { ...changes, assumed: [], childRenders: '' } : changes));
  }

  /** @type {Actions['edit']} */
  #edit(changes, { runsOnVue2 } = { runsOnVue2: true }) {
    const errorIds = () =>
      this.#actions
        .bench()
        .errors('v2')
        .map(({ id }) => id);
    const [expected, before] = [this.#state.expected, errorIds()];
    this.#editor.edit(changes);
    const caused = runsOnVue2 ? [] : errorIds().filter((id) => !before.includes(id));
    this.#change({ expected: [...new Set([...expected, ...caused])] });
    this.#expectedByText.set(this.#state.template, this.#state.expected);
  }

  /** @type {Actions['open']} */
  #open(state, visit) {
    if (visit) visitAddress(toFields(state), visit.entryState);
    if (state.template !== this.#state.template) rewindPanes();
    this.#editor.switchTo(state.template);
    this.#change(state);
  }

  /** @param {number | null} offset */
  #onPoint(offset) {
    if (this.#queue.isBehind) return;
    const ranges = () => this.#actions.bench().nodes().map(rangeOf);
    const node = offset === null ? undefined : innermost(ranges(), { from: offset, to: offset });
    // The editor may not be changed while it reports a change.
    queueMicrotask(() => pointAt(node, this.#editor.element));
  }
}
