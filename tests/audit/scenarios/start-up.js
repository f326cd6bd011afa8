export default {
  'mount-target': { probe: `return [text(), $$('[id=app]').length]`, standInEntry: true },
};
