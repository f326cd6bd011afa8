export default {
  'draggable-item': { probe: `return $$('p').map((row) => row.textContent)` },
  'splitpane-panes': { probe: `return text().replaceAll(' ', '')` },
  'vee-validate': { probe: `await tick(60); return text()` },
};
