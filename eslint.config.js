import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build/', 'corpus/', 'reports/'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: ['error', 'smart'], 'prefer-const': 'error' } },
  { files: ['web/**', 'tests/samples/*/src/**'], languageOptions: { globals: globals.browser } },
  { files: ['web/runtime/guest/**'], languageOptions: { globals: { Vue2: false, Vue3: false, port: false } } },
];
