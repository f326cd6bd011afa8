import { h, svg } from '../ui/dom.js';
import { rangeOf } from '../ui/pointer.js';
import { versionNames, versions } from '../ui/versions.js';
import { autoMenu } from './controls.js';
import { isSerious } from './findings-panel.js';
import { inputKinds } from './input-kind.js';
import { unexpectedErrors } from './output-panel.js';
import { unnamedPanel } from './pane.js';

/** @import { Diagnostic } from '@codemirror/lint' */
/** @import { Located } from '../ui/records.js' */
/** @import { Editor } from './editor.js' */
/** @import { Actions, Part } from './playground.js' */
/** @import { State } from './state.js' */
/** @import { Workbench } from './workbench.js' */

/** @type {(bench: Workbench, state: State) => Diagnostic[]} Findings, both compilers' errors, and what was not read. */
function problemsIn(bench, state) {
  const { text } = bench.source;
  /** @type {(place: Located, severity: Diagnostic['severity'], message: string) => Diagnostic} */
  const problem = (place, severity, message) => {
    const { from, to } = rangeOf(place);
    // A place without width would be easy to miss. Vue's own places can also lie past the end.
    const start = Math.max(Math.min(from, text.length - 1), 0);
    const word = /^\s*\S{1,40}/.exec(text.slice(start, start + 80))?.[0] ?? ' ';
    return { from: start, to: Math.min(to > start ? to : start + word.length, text.length), severity, message };
  };
  const { findings = [], reason, start } = bench.audit();
  return [
    ...findings.filter(isSerious).map((finding) => problem(finding, finding.severity, finding.message)),
    ...versions.flatMap((version) =>
      unexpectedErrors(version, bench, state).map((error) =>
        problem(error, 'error', `${versionNames[version]}: ${error.message}`),
      ),
    ),
    ...(reason && start ? [problem({ start, end: start }, 'error', reason)] : []),
  ];
}

/** @type {(label: string, click: () => void) => HTMLButtonElement} */
function historyButton(label, click) {
  const arrow = svg('path', { d: 'M6 2 2 6l4 4M2 6h8a4 4 0 0 1 0 8H7' });
  const icon = svg('svg', { viewBox: '0 0 16 16', 'aria-hidden': 'true' }, arrow);
  return h('button', { class: `history ${label.toLowerCase()}`, 'aria-label': label, title: label, click }, icon);
}

/** @type {(editor: Editor, actions: Actions) => Part} */
export function editorPanel(editor, { change }) {
  const input = autoMenu('Read as', inputKinds, (kind) => change({ input: kind }));
  const undo = historyButton('Undo', () => editor.undo());
  const redo = historyButton('Redo', () => editor.redo());
  const heading = h('h2');
  function showHistory() {
    undo.ariaDisabled = String(!editor.canUndo);
    redo.ariaDisabled = String(!editor.canRedo);
  }
  return {
    element: unnamedPanel('editor', heading, [undo, redo, input.element], editor.element),
    onEdit: showHistory,
    draw(bench, state) {
      showHistory();
      input.show(state.input, [bench.kind]);
      heading.textContent = bench.holds;
      editor.colourAs(bench.holds === 'Template' ? 'markup' : 'script');
      editor.underline(problemsIn(bench, state));
    },
  };
}
