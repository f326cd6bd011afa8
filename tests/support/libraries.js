// Applications on the UI libraries. Each library goes by the name of its catalogue file, which is its old package's.
import { pinnedPackages } from '../../tools/apps/libraries.js';

const successorOf = (library) => (library === 'element-ui' ? 'element-plus' : library);

/** A package.json that asks for Vue and the library, before the migration or after it. */
export function manifestWith(library, version = 2) {
  const names = ['vue', version === 2 ? library : successorOf(library)];
  const dependencies = Object.fromEntries(names.map((name) => [name, `^${pinnedPackages(version)[name]}`]));
  return `${JSON.stringify({ private: true, dependencies }, null, 2)}\n`;
}

/** The src/main.js of an application that installs the whole library. */
export function entryWith(library, version = 2) {
  const isVuetify = library === 'vuetify';
  if (version === 2) {
    return `import Vue from 'vue'
import Library from '${library}'
import App from './App.vue'

Vue.use(Library)

new Vue({ ${isVuetify ? 'vuetify: new Library(), ' : ''}render: h => h(App) }).$mount('#app')
`;
  }
  const plugin = isVuetify
    ? `import { createVuetify } from 'vuetify'
import * as components from 'vuetify/components'
import * as directives from 'vuetify/directives'
const Library = createVuetify({ components, directives })`
    : `import Library from '${successorOf(library)}'`;
  return `import { createApp } from 'vue'
import App from './App.vue'
${plugin}
createApp(App).use(Library).mount('#app')
`;
}

/** The files with that entry in place of their own, to try the rest of them on either release. */
export const withLibraryInstalled = (files, library, version) => ({
  ...files,
  'src/main.js': entryWith(library, version),
});

/** Makes a case's application use the library, and install it unless its entry does. */
export const onLibrary = (library) => (one) => {
  const installs = Object.entries(one.files).some(
    ([name, text]) => /^src\/main\./.test(name) && text.includes(library),
  );
  const files = installs ? one.files : withLibraryInstalled(one.files, library, 2);
  return { ...one, files: { ...files, 'package.json': manifestWith(library) } };
};
