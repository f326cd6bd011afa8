import { createRequire } from 'node:module';
import { join } from 'node:path';
import { runtimeFolder } from '../../../tools/apps/libraries.js';
import { runApplication } from '../../../tools/apps/run.js';
import { entryWith, manifestWith, withLibraryInstalled } from '../../support/libraries.js';
import { withCompiledSass } from '../../support/sass.js';
import { observeSass } from '../../support/vuetify-sass.js';

const entryWithRouter = (version) =>
  version === 2
    ? `import Router from 'vue-router'\nimport routes from './routes'\n${entryWith('vuetify', 2)}`.replace(
        'new Vue({',
        'Vue.use(Router)\nnew Vue({ router: new Router({ routes }),',
      )
    : `import * as Router from 'vue-router'\nimport routes from './routes'\n${entryWith('vuetify', 3)}`.replace(
        '.mount',
        '.use(Router.createRouter({ history: Router.createWebHashHistory(), routes })).mount',
      );

async function observeWithSass(files, version, probe) {
  const project = withLibraryInstalled(withCompiledSass(files, version), 'element-ui', version);
  return JSON.stringify((await runApplication(project, version, { probe })).seen);
}

// `library` installs that library's old release on Vue 2, and its successor on Vue 3.
export default {
  'library-tag': { library: 'element-ui', probe: `return $$('li[role=menuitem]').length` },
  'library-prop': { library: 'element-ui', probe: `return text().includes('Sure?')` },
  'library-event': { library: 'element-ui', probe: `$('input').click(); await tick(); return vm.seen` },
  'library-slot': {
    library: 'vuetify',
    probe: `await fire('button', 'click'); await tick(80); return text().includes('Inside')`,
  },
  'library-icon': {
    library: 'element-ui',
    // The old stylesheet draws an icon by its class, and the new release draws none that way.
    probe: `return $$(vm.$ ? 'i > svg' : 'i.el-icon-edit').length`,
  },
  'library-import': { library: 'element-ui', probe: `await fire('button', 'click'); return text('.el-message')` },
  'library-service': { library: 'element-ui', probe: `await fire('button', 'click'); return vm.count` },
  'library-selector': { library: 'element-ui', probe: `return css('.el-alert i:last-child', 'color')` },
  'element-date-format': { library: 'element-ui', probe: `return $('input').value` },
  'element-date-shortcut': {
    library: 'element-ui',
    probe: `$('input').focus(); await tick(80); await fire('.el-picker-panel__shortcut', 'click'); return vm.day?.getFullYear()`,
  },
  'element-option-value': { library: 'element-ui', probe: `return $$('.el-radio.is-checked').length` },
  'element-select': {
    library: 'element-ui',
    probe: `await tick(60); return $('input').value || text('.el-select__placeholder')`,
  },
  'library-props-in-code': { library: 'element-ui', probe: `return $$('.el-switch.is-checked').length` },
  'element-pagination': { library: 'element-ui', probe: `return $$('.btn-next').length` },
  'library-directive': { library: 'element-ui', probe: `return $$('.el-date-editor:not([style*=none])').length` },
  'element-input-style': {
    library: 'element-ui',
    probe: `return css($('.el-input__wrapper') ?? 'input', 'background')`,
  },
  'element-theme': {
    library: 'element-ui',
    observe(files, version) {
      // With the import alone rewritten, it builds.
      const component = files['src/App.vue'].replace('element-ui/packages/theme-chalk/src/button', (request) =>
        version === 3 ? 'element-plus/theme-chalk/el-button.css' : request,
      );
      const probe = `return css('button', '--el-button-font-weight') || css('button', 'font-weight')`;
      return observeWithSass({ ...files, 'src/App.vue': component }, version, probe);
    },
  },
  'element-layout': {
    library: 'element-ui',
    observe(files, version) {
      const styles = version === 2 ? 'element-ui/lib/theme-chalk/row.css' : 'element-plus/theme-chalk/el-row.css';
      const component = `${files['src/App.vue']}<style lang="scss">@import "~${styles}";</style>`;
      return observeWithSass(
        { ...files, 'src/App.vue': component },
        version,
        `return css('.el-row', 'display') === 'flex'`,
      );
    },
  },
  'element-form-field': {
    library: 'element-ui',
    probe: `await fire('input', 'blur'); await tick(40); return $$('.is-error').length`,
  },
  'element-extension': { library: 'element-ui', probe: `return $$('.el-tag--danger').length` },
  'element-table-state': { library: 'element-ui', probe: `await fire('button', 'click'); return text('button')` },
  'element-plugin': { standInEntry: true },
  'element-settings': { standInEntry: true, probe: `return text('.el-table__empty-text')` },
  'element-internal-import': { library: 'element-ui', probe: `return text('.el-tag')` },
  'vuetify-list-item': { library: 'vuetify', probe: `return text('.v-avatar')` },
  'vuetify-list-selection': { library: 'vuetify', probe: `await fire('.v-list-item', 'click'); return vm.chosen` },
  'vuetify-slot-props': {
    library: 'vuetify',
    probe: `await fire('.v-list-item', 'click'); return $$('.v-list-group--active, .v-list-group--open').length`,
  },
  'vuetify-menu-position': {
    library: 'vuetify',
    // A page without layout has no room for a menu, so this reads the point that the menu is given.
    probe: `const menu = vm.$refs.menu; return menu.target ?? [menu.positionX, menu.positionY]`,
  },
  'vuetify-icon': { library: 'vuetify', probe: `return $$('.mdi-home').length` },
  'vuetify-tabs': { library: 'vuetify', probe: `await fire('.v-tab', 'click'); return vm.tab` },
  'vuetify-data-table': { library: 'vuetify', probe: `return text('td')` },
  'vuetify-validate': { library: 'vuetify', probe: `await vm.save(); return 'done'` },
  'vuetify-theme': {
    library: 'vuetify',
    probe: `await fire('button', 'click'); return $('.v-application').className.includes('theme--dark')`,
  },
  'vuetify-card': {
    library: 'vuetify',
    probe: `return $('.spacer, .v-spacer').parentElement.matches('.v-card__title, .d-flex')`,
  },
  'vuetify-colour-class': {
    library: 'vuetify',
    probe: `return $('p').className === (vm.$ ? 'text-red' : 'red--text')`,
  },
  'vuetify-extends': { library: 'vuetify', probe: `return text('.v-card')` },
  'vuetify-go-to': { library: 'vuetify', probe: `await fire('button', 'click'); return 'done'` },
  'vuetify-home-link': {
    support: (version) => ({ 'package.json': manifestWith('vuetify'), 'src/main.js': entryWithRouter(version) }),
    probe: `await vm.$router.push('/about'); await tick(40); return $$('.v-list-item--active').length`,
  },
  'vuetify-table-options': {
    library: 'vuetify',
    probe: `return $$('tbody tr').map((row) => row.textContent.trim().slice(-1))`,
  },
  'vuetify-layout': { library: 'vuetify' },
  'vuetify-asset-url': {
    // The files that the official compiler asks the bundler for. The option is what vue-cli-plugin-vuetify gave Vue 2.
    observe(files, version) {
      const { compileTemplate } = createRequire(join(runtimeFolder(version), 'any.js'))('vue/compiler-sfc');
      const [, source] = /<template>(.*)<\/template>/.exec(files['src/App.vue']);
      const transformAssetUrls = version === 2 ? { 'v-img': 'src' } : {};
      const { code } = compileTemplate({ source, filename: 'App.vue', id: 'a', transformAssetUrls });
      return JSON.stringify(code.match(/(?<=require\(['"])[^'"]+/g));
    },
  },
  'vuetify-mixin': { library: 'vuetify' },
  'vuetify-picker': { library: 'vuetify', probe: `return text().includes('Done')` },
  'vuetify-return-value': {
    library: 'vuetify',
    probe: `await fire('button', 'click'); await tick(40); return vm.size`,
  },
  'vuetify-sass-variables': { observe: observeSass },
  'style-indentation': { observe: observeSass },
  'vuetify-plugin': { probe: `return text('button')` },
  'library-shape': { library: 'vuetify', probe: `return text('th')` },
  'library-class': {
    library: 'vuetify',
    // Each release gives its own class to a component that is told to be red.
    probe: `return $('p').classList.contains($('.v-icon').className.match(/\\S*red\\S*/)[0])`,
  },
};
