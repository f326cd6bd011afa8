// Builds the text of small components.

export const vue = (template, script, attributes = '') =>
  `<template>${template}</template>\n` + (script === undefined ? '' : `<script${attributes}>\n${script}\n</script>\n`);

/** A component that imports and registers `Kid` from `request`. */
export const parentOfKid = (template, options = '', request = './Kid.vue') =>
  vue(template, `import Kid from '${request}'\nexport default { components: { Kid }, methods: { log }, ${options} }`);
