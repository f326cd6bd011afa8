// Static trees, and runs of them around the sizes at which Vue 3 turns them into one string.
import { words } from '../expander.js';
import { element } from './markup.js';

/** @type {import('../expander.js').Grammar} */
export const staticContent = {
  knownAttribute: {
    usual: words('id title href data-id aria-label width'),
    rare: words(
      'hidden disabled checked value for tabindex d viewBox xlink:href mathvariant my-prop key innerHTML draggable',
    ),
  },
  staticAttribute: {
    usual: [
      ' «knownAttribute»«textValue»',
      ' class«classValue»',
      ' style«styleValue»',
      ' :«knownAttribute»«constantValue»',
    ],
    rare: [
      ...[
        ' «knownAttribute»',
        ' :class«constantValue»',
        ' :style«constantValue»',
        ' v-text«constantValue»',
        ' v-html«constantValue»',
      ],
      ...[
        ' v-once',
        ' v-pre',
        ' v-cloak',
        ' :id.camel="1"',
        ' :id.prop="1"',
        ' :id.attr="1"',
        ' :id="n"',
        ' :id="d"',
        ' v-bind="{ id: 1 }"',
      ],
    ],
  },
  staticTag: {
    usual: words('p span b div li'),
    rare: words('tr td caption option select pre textarea svg math g template'),
  },
  staticElement: element('«staticTag»', '«staticAttribute*»', '«staticChild*»'),
  staticChild: {
    leaf: ['«text»', '<i>a</i>', '<br>', '«space»'],
    usual: ['«staticElement»', '«text»'],
    rare: ['{{ «constant» }}', 'a {{ «primitive» }}', '{{ n }}', '«comment»', '<img«staticAttribute+»>'],
  },
  staticTree: element('«staticTag»', '«staticAttribute?»', '«staticElement»«staticChild?»'),
  filler: (expander) => {
    const { random } = expander;
    const unit = expander.expand(random.pick(['<i id="a"/>', '<i class="a">b</i>', '<p><b>a</b><b>b</b></p>']));
    return (unit + random.pick(['', '', ' ', '\n'])).repeat(random.between(2, 5));
  },
  runBreak: words('«interpolation» «comment» «construct» «staticChild» «staticChild»'),
  run: [
    '«staticElement»«filler»',
    '«filler»«staticChild+»',
    '<div>«filler»«staticElement»</div>',
    '«filler»«runBreak»«filler»',
  ],
  runParent: { usual: ['div'], rare: words('svg math table select pre template Foo slot') },
  runParentExtra: { usual: ['', ' :id="x"'], rare: [' v-if="a"', ' «for»', ' v-once', '«attribute»'] },
  runInParent: element('«runParent»', '«runParentExtra»', '«run»«run?»'),
  staticRun: { usual: ['«runInParent»'], rare: ['«run»'] },
};
