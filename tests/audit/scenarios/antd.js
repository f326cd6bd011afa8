import { seenInChromium } from '../../support/in-chromium.js';
import { compileLess } from '../../support/less.js';
import { withLibraryInstalled } from '../../support/libraries.js';

const library = 'ant-design-vue';

const colourOf = (files, version) =>
  compileLess(files, 'src/App.vue', version).then(
    (css) => /color: (.+);/.exec(css)[1],
    (error) => `throws: ${error.message}`,
  );

const LABEL_PLACE = `{
  const [label, field] = ['label', 'input'].map((tag) => document.querySelector(tag).getBoundingClientRect());
  label.bottom <= field.top ? 'above' : 'beside';
}`;

const labelPlaceOf = (files, version) =>
  seenInChromium(
    withLibraryInstalled(files, library, version),
    version,
    LABEL_PLACE,
    version === 2 && `${library}/dist/antd.css`,
  );

export default {
  'antd-form-layout': { library, observe: labelPlaceOf },
  'antd-scoped-class': { library, probe: `return getComputedStyle($('b')).paddingLeft` },
  'antd-icon': { library, probe: `return $('svg')?.getAttribute('data-icon')` },
  'antd-icon-in-script': { library, probe: `return $('svg')?.getAttribute('data-icon')` },
  'antd-less-variables': { library, observe: colourOf },
  'antd-moment': {
    library,
    probe: `await fire('input', 'mousedown'); await fire('input', 'click'); await tick(100); await fire($$('td').find((cell) => cell.textContent.trim() === '15'), 'click'); await tick(50); return text('p')`,
  },
  'antd-table-column': { library, probe: `return text('tbody')` },
  'antd-default-state': { library, probe: `return $$('.ant-switch-checked').length` },
  'antd-form-decorator': { library, probe: `return $('input').value` },
  'antd-form-validate': { library },
  'antd-form-field': { library, probe: `await tick(150); return text()` },
};
