import { diagnosticsView, errorsOf } from '../ui/diagnostics-view.js';
import { fill, h } from '../ui/dom.js';
import { outputView } from '../ui/output-view.js';
import { masthead, panel, scrollingPane } from '../ui/page.js';
import { innermost, pointAt, rangeOf } from '../ui/pointer.js';
import { hideTooltip } from '../ui/tooltip.js';
import { versionNames, versions } from '../ui/versions.js';
import { enlargeButton, inputMenu, listLengthControl, shareButton } from './controls.js';
import { createEditor } from './editor.js';
import { findingsView, isSerious } from './findings-view.js';
import { lessonGuide } from './lesson-guide.js';
import { redraw } from './pane.js';
import { fromFragment, initialState, toFragment } from './state.js';
import { switchBar } from './switches.js';
import { tabList } from './tabs.js';
import { views } from './views.js';
import { Workbench } from './workbench.js';

/** @import { Engine } from '../engine/engine.js' */
/** @import { Finding } from '../ui/records.js' */
/** @import { State } from './state.js' */

// A text that takes longer than this to draw waits for a pause in the typing.
const slowDrawMilliseconds = 40;
const typingPauseMilliseconds = 250;

/**
 * A panel that is no region, because its textbox or tab panel has the name.
 * @type {(className: string, heading: Element, aside: Element | Element[], content: Element) => HTMLElement}
 */
function unnamedPanel(className, heading, aside, content) {
  return h(
    'div',
    { class: `panel ${className}` },
    h('header', {}, heading, h('div', { class: 'aside' }, aside)),
    content,
  );
}

/** Holds the state, and draws the page from it. */
export class Playground {
  #engine;
  #state = fromFragment(location.hash);
  #bench;
  #isSlow = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} Set while the page lags behind the editor. */
  #pendingDraw;

  #editor = createEditor(this.#state.template, {
    onEdit: (template) => this.#onEdit(template),
    onPoint: (offset) => this.#onPoint(offset),
  });
  #input = inputMenu((input) => this.change({ input }));
  #switches = switchBar((id) => {
    const { switched } = this.#state;
    this.change({ switched: switched.includes(id) ? switched.filter((each) => each !== id) : [...switched, id] });
  });
  #lessons = lessonGuide((changes) => this.change(changes));
  #outputs = { v2: scrollingPane(), v3: scrollingPane() };
  #findings = scrollingPane();
  #fixAll = h(
    'button',
    { click: () => this.#applyFix(() => this.#editor.setText(this.#bench.fixedText())) },
    'Apply all safe fixes',
  );
  #view = Object.assign(scrollingPane(), { id: 'view' });
  #tabs = tabList(views, this.#view, (view) => this.change({ view }));
  #listLength = listLengthControl((items) => this.change({ items }));

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
    this.#bench = new Workbench(engine, this.#state);
  }

  /** @param {HTMLElement} parent */
  mount(parent) {
    const outputs = versions.map((version) =>
      panel({ title: `${versionNames[version]} output`, class: version }, this.#outputs[version]),
    );
    const heading = h('h2', {}, 'Template');
    const viewControls = [this.#listLength.element, enlargeButton()];
    const panels = [
      unnamedPanel('editor', heading, this.#input.element, this.#editor.element),
      ...outputs,
      panel({ title: 'Findings', class: 'findings', aside: this.#fixAll }, this.#findings),
      unnamedPanel('views', this.#tabs.element, viewControls, this.#view),
    ];
    const top = masthead('playground', this.#lessons.menu, shareButton());
    fill(parent, top, this.#switches.element, this.#lessons.strip, h('main', {}, panels));
    this.#drawAll();
  }

  /** @param {Partial<State>} changes */
  change(changes) {
    if (changes.view && changes.view !== this.#state.view) this.#view.scrollTop = 0;
    const isNewText = changes.template !== undefined && changes.template !== this.#state.template;
    this.#state = { ...this.#state, ...changes };
    if (isNewText) this.#editor.setText(this.#state.template);
    if (isNewText || this.#pendingDraw || changes.input || changes.switched) this.#drawAll();
    else this.#drawView();
  }

  /** @param {string} template */
  #onEdit(template) {
    this.#state = { ...this.#state, template };
    clearTimeout(this.#pendingDraw);
    this.#pendingDraw = setTimeout(() => this.#drawAll(), this.#isSlow ? typingPauseMilliseconds : 0);
  }

  /** @param {number | null} offset */
  #onPoint(offset) {
    if (this.#pendingDraw) return;
    const ranges = () => this.#bench.nodes(this.#state.items).map(rangeOf);
    const node = offset === null ? undefined : innermost(ranges(), { from: offset, to: offset });
    // The editor may not be changed while it reports a change.
    queueMicrotask(() => pointAt(node, this.#editor.element));
  }

  /** @param {() => void} edit */
  #applyFix(edit) {
    // The offsets of a fix are those of the text that was audited.
    if (!this.#pendingDraw) edit();
    this.#drawAll();
  }

  #drawAll() {
    clearTimeout(this.#pendingDraw);
    this.#pendingDraw = undefined;
    const began = performance.now();
    const bench = (this.#bench = new Workbench(this.#engine, this.#state));
    this.#input.show(this.#state.input, bench.isComponent);
    this.#switches.show(this.#state.switched);
    for (const target of versions) {
      redraw(this.#outputs[target], () => {
        const compiled = bench.record('compile', { target, origins: true });
        return h('div', {}, diagnosticsView(errorsOf(compiled), compiled.warnings), outputView(compiled));
      });
    }
    this.#drawFindings();
    this.#drawView();
    this.#isSlow = performance.now() - began > slowDrawMilliseconds;
  }

  #drawFindings() {
    /** @type {Finding[]} */
    let findings = [];
    redraw(this.#findings, () => {
      findings = this.#bench.record('audit', { all: true }).findings;
      return findingsView(this.#bench.source, findings, (changes) => this.#applyFix(() => this.#editor.edit(changes)));
    });
    const serious = findings.filter(isSerious);
    this.#fixAll.hidden = serious.filter(({ fix }) => fix && !fix.assumption).length < 2;
    this.#editor.underline(
      serious.map((each) => ({ ...rangeOf(each), severity: each.severity, message: each.message })),
    );
  }

  #drawView() {
    const state = this.#state;
    const id = Object.hasOwn(views, state.view) ? state.view : initialState.view;
    hideTooltip();
    this.#tabs.show(id);
    this.#lessons.show(state.lesson);
    this.#listLength.show(state.items);
    this.#listLength.element.hidden = !views[id].countsItems;
    redraw(this.#view, () => views[id].render(this.#bench, state, (changes) => this.change(changes)));
    history.replaceState(null, '', toFragment(state));
  }
}
