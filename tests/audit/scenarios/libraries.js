// `library` installs that library's old release on Vue 2, and its successor on Vue 3.
export default {
  'library-tag': { library: 'element-ui', probe: `return $$('li[role=menuitem]').length` },
  'library-prop': { library: 'element-ui', probe: `return text().includes('Sure?')` },
  'library-event': { library: 'element-ui', probe: `$('input').click(); await tick(); return vm.seen` },
  'library-slot': {
    library: 'vuetify',
    probe: `await fire('button', 'click'); await tick(80); return text().includes('Inside')`,
  },
  'library-shape': { library: 'vuetify', probe: `return text('th')` },
  'library-class': {
    library: 'vuetify',
    // Each release gives its own class to a component that is told to be red.
    probe: `return $('p').classList.contains($('.v-icon').className.match(/\\S*red\\S*/)[0])`,
  },
};
