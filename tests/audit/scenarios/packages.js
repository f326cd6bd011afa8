export default {
  'draggable-item': { probe: `return $$('p').map((row) => row.textContent)` },
  'splitpane-panes': { probe: `return text().replaceAll(' ', '')` },
};
