import { fill, h, prose } from '../../ui/dom.js';

/** @import { Experiment } from './experiment.js' */

const madeUpHint = 'Made up from the template. `{"()": 1}` is a function that returns 1.';

/** @param {(data: string) => void} change With an empty text, the data is made up again. */
export function dataEditor(change) {
  const field = h('textarea', {
    'aria-label': 'Data',
    'aria-describedby': 'data-remark',
    spellcheck: 'false',
    autocapitalize: 'off',
    // An emptied field must stay empty while the user types.
    input: () => change(field.value || ' '),
  });
  const reset = h('button', { class: 'link', click: () => (field.focus(), change('')) }, 'Make it up again');
  const remark = h('p', { id: 'data-remark' });
  const heading = h('div', { class: 'heading' }, h('h3', {}, 'Data'), reset);

  return {
    element: h('div', { class: 'run-column' }, heading, field, remark),
    /** @type {(experiment: Experiment, isEdited: boolean) => void} */
    show({ dataText, dataFault, missingNames }, isEdited) {
      if (field.value.trim() !== dataText.trim()) field.value = dataText;
      field.ariaInvalid = String(Boolean(dataFault));
      reset.hidden = !isEdited;
      const lacks = missingNames.length > 0 && `The template also reads ${missingNames.join(', ')}.`;
      remark.className = dataFault ? 'notice error' : lacks ? 'notice warning' : 'muted';
      fill(remark, dataFault ? `The data cannot be read: ${dataFault}` : lacks || (!isEdited && prose(madeUpHint)));
    },
  };
}
