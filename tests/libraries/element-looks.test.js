// What Element UI draws in Chromium with its real stylesheet, Element Plus draws too after `vtc fix --unsafe`.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { auditProject, fixProject } from '../support/audit.js';
import { drawn } from '../support/drawn.js';
import { entryWith, manifestWith } from '../support/libraries.js';
import { withCompiledSass } from '../support/sass.js';
import { readCatalogue } from './catalogue-file.js';
import { packageFile } from './surfaces.js';

const STYLES = { 2: 'element-ui/lib/theme-chalk/index.css', 3: 'element-plus/dist/index.css' };

const TOOLS = `
  const $ = (selector) => document.querySelector(selector);
  const css = (selector, property, part) => getComputedStyle($(selector), part).getPropertyValue(property);
  // The first background that shows at a distance from the element's left edge.
  const colorIn = (selector, x) => {
    const { left, top, height } = $(selector).getBoundingClientRect();
    const colors = document.elementsFromPoint(left + x, top + height / 2).map((one) => getComputedStyle(one).backgroundColor);
    return colors.find((color) => color !== 'rgba(0, 0, 0, 0)');
  };
  const drawsIcon = (element) => {
    const { content, maskImage } = getComputedStyle(element, '::before');
    return /^"[\\ue000-\\uf8ff]"$/.test(content) || decodeURIComponent(maskImage).includes('<path');
  };
  const iconsIn = (selector) => [$(selector), ...$(selector).querySelectorAll('*')]
    .filter((one) => drawsIcon(one) || one.tagName === 'svg').length;`;

const lookOf = (files, version, probe) =>
  drawn(withCompiledSass(files, version), version, packageFile(version, STYLES[version]), `${TOOLS}; return ${probe}`);

const projectWith = (component) => ({
  'package.json': manifestWith('element-ui'),
  'src/main.js': entryWith('element-ui'),
  'src/App.vue': component,
});

/** `expected` is what Element UI shows, written out so that a probe cannot pass by seeing nothing. */
function testLook(title, component, probe, expected) {
  test(title, async () => {
    const files = projectWith(component);
    assert.deepEqual(await lookOf(files, 2, probe), expected);
    const fixed = fixProject(files, '--unsafe');
    assert.deepEqual(await lookOf(fixed, 3, probe), expected, fixed['src/App.vue']);
    assert.deepEqual(
      auditProject(fixed)
        .filter(({ severity }) => severity !== 'info')
        .map(({ message }) => message),
      [],
    );
    assert.deepEqual(fixProject(fixed, '--unsafe'), fixed);
  });
}

testLook(
  'icons that are named while the application runs',
  `<template>
  <div>
    <p id="listed"><i v-for="name in menu" :key="name" :class="name" /></p>
    <p id="joined"><span :class="'el-icon-' + kind">Text</span></p>
    <p id="keyed"><i :class="{ 'el-icon-star-on': true, 'el-icon-star-off': false }" /></p>
    <p id="prop"><el-button :icon="menu[0]" /></p>
    <p id="styled"><i class="el-icon-edit" /></p>
  </div>
</template>
<script>
export default { data: () => ({ menu: ['el-icon-s-home', 'el-icon-truck'], kind: 'camera-solid' }) }
</script>
<style>.el-icon-edit { color: red }</style>`,
  `['#listed', '#joined', '#keyed', '#prop', '#styled'].map(iconsIn)`,
  [2, 1, 1, 1, 1],
);

testLook(
  'such an icon is as high as its letters, in a higher line',
  `<template><p style="font-size: 20px; line-height: 56px"><i :class="'el-icon-' + 'help'" /></p></template>`,
  `[css('i', 'display'), css('i', 'line-height')]`,
  ['inline-block', '20px'],
);

testLook(
  'the target of a click that swaps an icon stays in the page',
  `<template><p @click="isOpen = true"><i :class="isOpen ? 'el-icon-close' : 'el-icon-menu'" style="padding: 2px" /></p></template>
<script>export default { data: () => ({ isOpen: false }) }</script>`,
  `(async () => {
    const { left, top, width, height } = $('i').getBoundingClientRect();
    const target = document.elementFromPoint(left + width / 2, top + height / 2);
    target.dispatchEvent(new MouseEvent('click', { bubbles: true }));
    await new Promise(requestAnimationFrame);
    return target.closest('p') !== null;
  })()`,
  true,
);

testLook(
  'a theme in Sass variables, and styles that read them',
  `<template>
  <div><el-button type="primary">Go</el-button><el-tag type="danger">Late</el-tag><p>Note</p></div>
</template>
<style lang="scss">
$--color-primary: #008080; // Teal; the brand's.
$--color-danger: #c80000 !default;
$--button-font-weight: 700;
$--font-path: '~element-ui/lib/theme-chalk/fonts';
@import "~element-ui/packages/theme-chalk/src/button";
@import "~element-ui/packages/theme-chalk/src/tag.scss";
p { color: $--color-text-secondary; background: $--color-primary-light-5 }
</style>`,
  `[css('button', 'background-color'), css('button', 'font-weight'), css('.el-tag', 'background-color'),
    css('p', 'color'), css('p', 'background-color')]`,
  ['rgb(0, 128, 128)', '700', 'rgb(250, 230, 230)', 'rgb(144, 147, 153)', 'rgb(128, 192, 192)'],
);

testLook(
  'the boxes of fields',
  `<template>
  <div class="night">
    <div class="plain"><el-input /></div>
    <el-input class="code" />
    <el-select class="unit" value="" />
  </div>
</template>
<style lang="scss">
.night {
  background: navy;
  .plain .el-input {
    display: inline-block;
    width: 600px;
    input {
      color: white;
      /* Lets the page show; no box. */
      background: transparent;
      border: 0
    }
  }
}
</style>
<style lang="scss" scoped>
.code ::v-deep .el-input__inner { background-color: yellow; padding: 0 }
.unit {
  ::v-deep .el-input__inner {
    background: lime;
  }
}
</style>`,
  `[colorIn('.plain .el-input', 5), css('.plain input', 'color'), $('.plain input').offsetWidth > 550,
    colorIn('.code', 5), colorIn('.unit', 5)]`,
  ['rgb(0, 0, 128)', 'rgb(255, 255, 255)', true, 'rgb(255, 255, 0)', 'rgb(0, 255, 0)'],
);

testLook(
  'blocks in rows and in the items of a form, and columns without a row',
  `<template>
  <div style="width: 600px">
    <el-row><h3 id="title">Title</h3><el-col :span="12">A</el-col><el-col id="mixed" :span="12">B</el-col></el-row>
    <el-row type="flex"><div style="width: 50px">A</div><div id="flexible" style="width: 70px">B</div></el-row>
    <el-form label-width="100px">
      <el-form-item>
        <span slot="label">Rights</span>
        <el-tree id="tree" :data="[]" />
      </el-form-item>
      <el-form-item label="On"><el-switch /> now <p id="hint">Hint</p></el-form-item>
      <el-col :span="8">A</el-col>
      <el-col id="loose" :span="8">B</el-col>
    </el-form>
  </div>
</template>`,
  `['#title', '#mixed', '#flexible', '#tree', '#hint', '#loose'].map((id) => $(id).getBoundingClientRect())
    .map(({ left, width }) => [Math.round(left - 8), Math.round(width)])`,
  [
    [0, 600],
    [300, 300],
    [50, 70],
    [100, 500],
    [100, 500],
    [200, 200],
  ],
);

testLook(
  'dropdowns and a select in a toolbar, and the margin of a dialog',
  `<template>
  <div>
    <div id="bar" style="line-height: 60px">
      <el-dropdown><b>Me</b><el-dropdown-menu slot="dropdown" /></el-dropdown>
      <el-dropdown><el-button>More</el-button><el-dropdown-menu slot="dropdown" /></el-dropdown>
      <el-select value="" />
    </div>
    <el-dialog :visible="true" top="70px" />
  </div>
</template>
<style>
.el-dialog {
  margin: 0 auto
}
</style>`,
  `[css('.el-dialog', 'margin-top'), $('#bar').offsetHeight < 70, ...['b', 'button'].map((part) => {
    const { top, height } = $('#bar ' + part).getBoundingClientRect();
    return Math.abs(top + height / 2 - $('#bar').offsetTop - 30) < 5;
  })]`,
  ['70px', true, true, true],
);

test("the variables that the fix declares have the old theme's values", () => {
  const names = Object.keys(readCatalogue('element-ui').file.tables['theme-defaults']);
  const files = projectWith(`<template><p /></template>
<style lang="scss">
$--color-primary: #008080;
@import "~element-ui/packages/theme-chalk/src/common/var";
p { ${names.map((name) => `top: ${name};`).join(' ')} }
</style>`);
  const valuesOn = (project, version) => withCompiledSass(project, version)['src/App.vue'].match(/top: .*;/g);
  assert.equal(valuesOn(files, 2).length, names.length);
  assert.deepEqual(valuesOn(fixProject(files, '--unsafe'), 3), valuesOn(files, 2));
});

test('each variable of the old theme that is passed on sets one that Element Plus declares', () => {
  const names = packageFile(2, 'element-ui/packages/theme-chalk/src/common/var.scss').match(/^\$--[\w-]+/gm);
  const sheet = `${names.map((name) => `${name}: red;\n`).join('')}@import "~element-ui/packages/theme-chalk/src/index";\n`;
  const fixed = fixProject({ 'package.json': manifestWith('element-ui'), 'theme.scss': sheet }, '--unsafe');
  const set = fixed['theme.scss'].match(/--el-[\w-]+:/g);
  const styles = packageFile(3, STYLES[3]);
  assert.ok(set.length > 25);
  assert.deepEqual(
    set.filter((name) => !styles.includes(name)),
    [],
  );
});

testLook(
  "a listener of an element's size",
  `<template><div><p :style="{ width }" /><b>{{ seen }}</b></div></template>
<script>
import { addResizeListener, removeResizeListener } from 'element-ui/lib/utils/resize-event'
export default {
  data: () => ({ width: '10px', seen: '' }),
  mounted() {
    const box = this.$el.firstChild
    const note = () => {
      this.seen += ' ' + box.offsetWidth
      if (box.offsetWidth === 20) removeResizeListener(box, note)
      this.width = box.offsetWidth + 10 + 'px'
    }
    addResizeListener(box, note)
  },
}
</script>`,
  `(async () => {
    while ($('p').offsetWidth < 30) await new Promise(requestAnimationFrame);
    for (let frame = 0; frame < 6; frame++) await new Promise(requestAnimationFrame);
    return $('b').textContent.trim();
  })()`,
  '10 20',
);

test('the address of a fetched theme is left to a person', () => {
  const picker = "export const address = 'https://cdn.example/element-ui/lib/theme-chalk/index.css'\n";
  const fixed = fixProject({ 'package.json': manifestWith('element-ui'), 'picker.js': picker }, '--unsafe');
  assert.deepEqual(
    auditProject(fixed).map(({ rule }) => rule),
    ['element-theme'],
  );
});

test("the project's own partial may have the library's name", () => {
  const files = {
    'package.json': manifestWith('element-ui'),
    'styles/index.scss': "@import 'element-ui';\n",
    'styles/element-ui.scss': 'p { color: red }\n',
  };
  assert.deepEqual(fixProject(files, '--unsafe'), files);
});
