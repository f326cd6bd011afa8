// What Vuetify 2 draws in Chromium with its real stylesheet, Vuetify 3 draws too after `vtc fix --unsafe`.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fixProject } from '../support/audit.js';
import { drawn } from '../support/drawn.js';
import { entryWith, manifestWith } from '../support/libraries.js';
import { packageFile } from './surfaces.js';

const TOOLS = `
  const css = (selector, property) => getComputedStyle(document.querySelector(selector))[property];
  const box = (selector) => document.querySelector(selector).getBoundingClientRect();`;

function testLook(title, template, probe, expected) {
  const lookOf = (files, version) =>
    drawn(files, version, packageFile(version, 'vuetify/dist/vuetify.css'), `${TOOLS}; return ${probe}`);
  test(title, async () => {
    const files = {
      'package.json': manifestWith('vuetify'),
      'src/main.js': entryWith('vuetify'),
      'src/App.vue': `<template><v-app>${template}</v-app></template>`,
    };
    assert.deepEqual(await lookOf(files, 2), expected);
    assert.deepEqual(await lookOf(fixProject(files, '--unsafe'), 3), expected);
  });
}

testLook(
  'paragraphs, lists, links, an image in an avatar, a long title and a footer',
  `<p><a href="#">Help</a></p><ul><li>Tea</li></ul>
  <v-avatar size="40"><img width="90" height="90"></v-avatar>
  <v-card width="120"><v-card-title>A title that needs several lines</v-card-title></v-card>
  <v-footer>End</v-footer>`,
  `[css('p', 'marginBottom'), css('a', 'color'), css('ul', 'paddingLeft'), box('img').width, box('.v-card').height > 90, box('footer').height < 60]`,
  ['16px', 'rgb(25, 118, 210)', '24px', 40, true, true],
);

testLook(
  'a divider with a colour of its own, and what sticks out of an alert',
  `<v-divider style="border-color: red" /><v-alert>Late</v-alert>`,
  `[css('hr', 'opacity'), css('hr', 'borderTopColor'), css('.v-alert', 'overflow')]`,
  ['1', 'rgb(255, 0, 0)', 'visible'],
);
