const library = 'ant-design-vue';

export default {
  'antd-icon': { library, probe: `return $('svg')?.getAttribute('data-icon')` },
  'antd-table-column': { library, probe: `return text('tbody')` },
  'antd-default-state': { library, probe: `return $$('.ant-switch-checked').length` },
  'antd-form-decorator': { library, probe: `return $('input').value` },
  'antd-form-validate': { library },
  'antd-form-field': { library, probe: `await tick(150); return text()` },
};
