import { runApplication } from '../../../tools/apps/run.js';

// A logged error would fail the run, and this one is meant.
const WITHOUT_LOG = `const { error } = console
console.error = () => {}
Promise.resolve().then(() => { console.error = error })`;

export default {
  'conditional-error-handler': {
    async observe(files, version) {
      const quiet = {
        ...files,
        'src/quiet.js': WITHOUT_LOG,
        'src/main.js': `import './quiet'\n${files['src/main.js']}`,
      };
      const { seen, error } = await runApplication(quiet, version, { standInEntry: false });
      return error ? `throws: ${error}` : JSON.stringify(seen);
    },
  },
  'mount-target': { probe: `return [text(), $$('[id=app]').length]`, standInEntry: true },
};
