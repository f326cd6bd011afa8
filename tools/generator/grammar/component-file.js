// Whole .vue files: their blocks, in any order, with the layouts that change how a template is cut.

/** @type {import('../expander.js').Grammar} */
export const componentFile = {
  indent: { usual: ['  ', '    ', '\t'], rare: ['', ' ', ' \t'] },
  indentedTemplate: (expander) => {
    const indent = expander.expand('«indent»');
    const lines = expander.expand('«template»').replace(/></g, (seam) => (expander.random.chance(0.5) ? '>\n<' : seam));
    const indentLine = (/** @type {string} */ line) =>
      indent + expander.expand(expander.random.chance(0.3) ? '«indent»' : '') + line;
    return `\n${lines.split('\n').map(indentLine).join('\n')}\n`;
  },
  templateAttribute: {
    usual: [''],
    rare: [
      ' lang="html"',
      ' lang="haml"',
      ' lang=""',
      ' lang',
      ' functional',
      ' src="./a.html"',
      ' id="a"',
      '\n',
      ' v-if="a"',
      ' #a',
    ],
  },
  templateBlock: {
    usual: [
      '<template«templateAttribute»>«indentedTemplate»</template>',
      '<template«templateAttribute»>«template»</template>',
    ],
    rare: [
      '<template></template>',
      '<template/>',
      '<template>\n</template >',
      '  <template>«indentedTemplate»  </template>',
    ],
    invalid: [
      '<template>«template»',
      '<Template>«template»</Template>',
      '<template>«template»</template',
      '«template»',
    ],
  },
  scriptAttribute: {
    usual: ['', ' setup', ' lang="ts"', ' setup lang="ts"'],
    rare: [" lang='tsx'", ' lang=ts', ' lang="jsx"', ' src="./a.js"'],
  },
  scriptText: {
    usual: ['\nexport default { name: "Sample" }\n'],
    rare: ['', '\n', '\nconst a = "<template><p></template>"\n', '\nif (a < b && c > d) {}\n', '\n// <!-- é😀\n'],
  },
  otherBlock: {
    usual: ['<script«scriptAttribute»>«scriptText»</script>', '<style scoped>\n.a > .b { color: red }\n</style>'],
    rare: [
      '<i18n>{ "a": "<b>" }</i18n>',
      '<docs>\n# Use\n<template><Foo/></template>\n</docs>',
      '<docs><textarea></docs>',
      '<style lang="scss" module/>',
      '<!-- <template><p/></template> -->',
      'stray {{ text }}',
    ],
    invalid: ['«templateBlock»', '<script>', '</div>', '<docs a="1" a="2">', '<!--'],
  },
  spacedBlock: ['«otherBlock»\n', '«otherBlock»\n\n', '«otherBlock»'],
  blocks: {
    usual: ['«templateBlock»\n«spacedBlock*»', '«spacedBlock+»«templateBlock»\n«spacedBlock?»'],
    rare: ['«spacedBlock*»'],
  },
  file: (expander) => {
    const text = expander.expand('«blocks»');
    const mark = expander.random.chance(0.05) ? '\ufeff' : '';
    return mark + (expander.random.chance(0.2) ? text.replace(/\r?\n/g, '\r\n') : text);
  },
};
