// Elements, text and the structures made of them.
import { words } from '../expander.js';

/**
 * A rule for an element whose end tag repeats its name.
 * @param {string} tags
 * @param {string} attributes
 * @param {string} children
 * @returns {import('../expander.js').Rule}
 */
export function element(tags, attributes, children) {
  return (expander) => {
    const tag = expander.expand(tags);
    const start = `<${tag}${expander.expand(attributes)}`;
    const content = expander.expand(children);
    if (content === '' && expander.random.chance(0.4)) return start + expander.random.pick(['/>', ' />']);
    return `${start}>${content}${expander.expand('«endTag»').replaceAll('TAG', () => tag)}`;
  };
}

/** @type {import('../expander.js').Grammar} */
export const markup = {
  entity: {
    usual: words('&amp; &lt; &gt; &nbsp; &quot; &copy; &#39;'),
    rare: words(`&#65; &#x1F600; &#128; &#0; &#xD800; &#x110000; &#10; &#32; &#123;&#123;a&#125;&#125; &copy &notit; &amp
      &ampx &AMP; &NotEqualTilde; &unknown; &#; &#x; &#65 & &amp;lt; &apos;`),
  },
  space: {
    usual: [' ', '\n', '\n  '],
    rare: ['  ', '\t', '\r\n', '\n\n', ' \n ', '\f', '\r', '\u00a0', '\u2028', '\u3000', '\ufeff'],
  },
  text: {
    usual: ['a', 'text', 'two words', ' padded ', '«entity»', 'a«space»b'],
    rare: [
      'é',
      '名前',
      '😀',
      '"',
      "'",
      '\\',
      '`',
      '${a}',
      'a < b',
      '>',
      '{',
      '}}',
      '{ {a} }',
      '\u0001',
      '\u007f',
      '\u200b',
      '\0',
    ],
    invalid: [
      '<',
      '<1',
      '</',
      '</>',
      '</ b>',
      '</i>',
      '</p>',
      '</br>',
      '<?pi?>',
      '<!a>',
      '<!DOCTYPE html>',
      '<![CDATA[a]]>',
      '{{',
      '{{ a',
    ],
  },
  interpolation: {
    usual: ['{{ «filtered» }}', '{{ «name» }}', '{{«path»}}'],
    rare: [
      '{{ «constant» }}',
      '{{«space»«expression»«space»}}',
      '{{{ a }}}',
      '{{ a &lt; b &amp;&amp; c }}',
      '{{ a<b }}',
    ],
    invalid: ['{{}}', '{{ }}', '{{ <b>a</b> }}', '{{ a }'],
  },
  comment: {
    usual: ['<!-- note -->', '<!--«text»-->'],
    rare: [
      '<!---->',
      '<!-- <b>{{ a }}</b> -->',
      '<!-- a -- b -->',
      '<!--\n a\n-->',
      '<!--[if IE]>a<![endif]-->',
      '<![if a]>',
    ],
    invalid: ['<!-->', '<!--->', '<!-- a --!>', '<!-- <!-- a -->', '<!-- a'],
  },

  htmlTag: {
    usual: words('div div span p b ul li button a section'),
    rare: words(
      'h1 label form table tr td option dd video details search dialog pre title noscript iframe template html body',
    ),
  },
  componentTag: {
    usual: words('Foo FooBar my-widget foo-bar x-card router-link'),
    rare: words(
      'Form.Item Foo.Bar Icon.Small item row.Cell Icon Div Button foo x-é a:b _a a$b Slot Template font-face',
    ),
  },
  builtInTag:
    words(`Transition transition TransitionGroup transition-group KeepAlive keep-alive Teleport teleport Suspense
    suspense BaseTransition`),
  anyTag: ['«htmlTag»', '«htmlTag»', '«htmlTag»', '«componentTag»', 'template', 'template', 'slot'],
  endTag: {
    usual: ['</TAG>'],
    rare: ['</TAG>', '</TAG >', '</TAG\n>'],
    invalid: ['', '</TAG', '</TAG a="1">', '</TAG/>', '</TAGs>', '</DIV>', '</TAG></TAG>'],
  },
  separator: { usual: [' '], rare: [' ', '\n  ', '\t', '\r\n'], invalid: ['', '\u00a0', '\v'] },
  anyAttribute: words('«plainAttribute» «plainAttribute» «bind» «bind» «on» «otherDirective»'),
  attribute: ['«separator»«anyAttribute»'],
  children: { usual: ['«child*»', '«child+»'], rare: ['«space»«child»«space»«child?»«space»'] },
  child: {
    leaf: [
      '«text»',
      '«text»',
      '«interpolation»',
      '«interpolation»',
      '«space»',
      '<b>a</b>',
      '<i«attribute»/>',
      '«comment»',
    ],
    usual: ['«construct»'],
  },
  construct: {
    usual:
      words(`«plainElement» «plainElement» «plainElement» «chain» «chain» «row» «row» «component» «slotted» «slotted»
      «outlet» «control» «builtIn» «staticTree»`),
    rare: words(
      '«foreign» «foreign» «rawText» «voidElement» «dynamicComponent» «staticRun» «implied» «reused» «reused»',
    ),
  },
  plainElement: element('«htmlTag»', '«attribute*»', '«children»'),
  voidElement: [
    '<br>',
    '<hr«attribute*»/>',
    '<img«attribute*»>',
    '<input«attribute*»></input>',
    '<BR>',
    '<col><keygen><wbr>',
  ],
  reusing: words('v-once v-once v-pre v-memo«memoValue»'),
  reused: element('«anyTag»', ' «reusing»«attribute?»', '«children»'),
  implied: [
    '<p>a<div>«children»</div></p>',
    '<ul><li>«child»<li>b</ul>',
    '<table><tr><td>a<td>«child»</tr></table>',
    '<p><p>a</p>',
  ],
  rawText: [
    '<textarea«attribute*»>«space?»«children»</textarea>',
    '<pre«attribute?»>«space*»«children»«space?»</pre>',
    '<pre>\n a <pre>\n b </pre>  <b> c\r\n</b> </pre>',
    '<title>«children»</title>',
    '<script«attribute?»>a < b«child?»</script>',
    '<script type="text/x-template">«children»</script>',
    '<style>a > b {}«child?»</style>',
    '<Textarea>«children»</TEXTAREA>',
  ],

  branchExtra: {
    usual: ['', '', '«attribute»'],
    rare: [' key="a"', ' :key«value»', ' «for»', ' «reusing»', ' «slot»'],
  },
  ifBranch: element('«anyTag»', ' v-if«value»«branchExtra»', '«children»'),
  elseIfElement: element('«anyTag»', ' v-else-if«value»«branchExtra»', '«children»'),
  elseElement: element('«anyTag»', ' v-else«branchExtra»', '«children»'),
  betweenBranches: {
    usual: ['', '«space»'],
    rare: ['«comment»', '«space»«comment»«space»'],
    invalid: ['«text»', '<hr>', '«interpolation»'],
  },
  elseIfBranch: ['«betweenBranches»«elseIfElement»'],
  elseBranch: ['«betweenBranches»«elseElement»'],
  chain: {
    usual: ['«ifBranch»', '«ifBranch»«elseBranch»', '«ifBranch»«elseIfBranch+»«elseBranch?»'],
    invalid: ['«elseBranch»', '«ifBranch»«elseBranch»«elseBranch»', '«ifBranch»«elseBranch»«elseIfBranch»'],
  },
  rowExtra: {
    usual: ['', '«attribute»'],
    rare: [' v-if«value»', ' «reusing»', ' ref="a"', ' :ref«value»', ' v-bind«value»'],
  },
  row: element('«anyTag»', ' «for»«rowExtra»', '«children»'),

  componentAttribute: ['«attribute»', '«attribute»', '«attribute»', ' «model»'],
  component: element('«componentTag»', '«componentAttribute*»', '«children»'),
  selector: ['is="Foo"', ':is«value»', ':is«value»', ':is', 'is="vue:Foo"', 'v-is«value»', ''],
  selectingTag: words('component component Component div tr'),
  dynamicComponent: element('«selectingTag»', ' «selector»«componentAttribute*»', '«children»'),
  builtIn: element('«builtInTag»', '«attribute?»', '«builtInContent»'),
  builtInContent: ['«children»', '«construct»', '<p v-show«value»>a</p>', '«chain»', '«slotContent+»'],
  slotCondition: {
    usual: ['', '', '', ' v-if«value»', ' «for»'],
    rare: [' v-if«value» «for»', '«attribute»'],
    invalid: [' v-else'],
  },
  slotTag: { usual: ['template'], rare: ['template', 'div', 'Foo', 'slot'] },
  slotTemplate: element('«slotTag»', ' «slot»«slotCondition»', '«children»'),
  slotChain: [
    '<template «slot» v-if«value»>«children»</template>«betweenBranches»<template v-else «slot»>«children»</template>',
    '<template v-if«value» «slot»>a</template>«betweenBranches»<template v-else-if«value» «slot»>«children»</template>',
  ],
  slotContent: { usual: ['«slotTemplate»', '«slotTemplate»«space»', '«child»'], rare: ['«slotChain»', '«comment»'] },
  slotOwnerExtra: { usual: ['', '«attribute»'], rare: [' v-if«value»', ' «for»', ' «reusing»'], invalid: [' «slot»'] },
  slotOwner: element('«componentTag»', '«slotOwnerExtra»', '«slotContent+»'),
  ownSlot: element('«componentTag»', ' «slot»«slotOwnerExtra»', '«children»'),
  slotted: ['«slotOwner»', '«slotOwner»', '«ownSlot»'],
  outletName: {
    usual: ['', ' name="header"', ' :name«value»'],
    rare: [' name', ' name=""', ' :name', ' name«textValue»'],
  },
  outlet: element('slot', '«outletName»«attribute*»', '«children?»'),

  inputType: {
    usual: ['', ' type="text"', ' type="checkbox"', ' type="radio"', ' :type«value»'],
    rare: [
      ' type="range"',
      ' type="file"',
      ' type="number"',
      ' type',
      ' :type',
      ' v-bind«value»',
      ' :[a]="b"',
      ` :type="'radio'"`,
    ],
  },
  controlExtra: {
    usual: ['«attribute»', ' value="a"', ' :value«value»', ' @input«handlerValue»', ' @change«handlerValue»'],
    rare: [
      ' true-value="a"',
      ' :false-value«value»',
      ' v-if«value»',
      ' «for»',
      ' @blur="h"',
      ' @update:modelValue="h"',
    ],
  },
  control: {
    usual: [
      '<input«inputType» «model»«controlExtra*»>',
      '<input«controlExtra?» «model»«inputType» />',
      '<select «model»«controlExtra?»><option«controlExtra?»>a</option></select>',
      '<textarea «model»«controlExtra?»></textarea>',
    ],
    rare: [
      '<p v-if="a"/><input v-else«inputType» «model»>',
      '<p v-if="a"/><input v-else-if="b" :type="c" «model»>',
      '<div «model»/>',
    ],
  },

  foreignTag: {
    usual: words('g path circle text foreignObject linearGradient clipPath'),
    rare: words(
      'svg a title desc style script textarea image use mi mtext mglyph annotation-xml math foreignobject Foo',
    ),
  },
  foreignElement: element('«foreignTag»', '«attribute*»', '«foreignChild*»'),
  foreignChild: {
    leaf: ['<path d="M0 0"/>', '«text»', '«interpolation»'],
    usual: ['«foreignElement»'],
    rare: ['«construct»', '<![CDATA[a<b {{ c }}]]>', '<annotation-xml encoding="text/html">«child»</annotation-xml>'],
  },
  foreignRoot: words('svg svg math'),
  foreign: element('«foreignRoot»', '«attribute*»', '«foreignChild*»'),

  wrapped: element('div', '«attribute?»', '«construct»«child?»'),
  template: {
    usual: ['«construct»', '«wrapped»', '«wrapped»', '<div>«child+»</div>'],
    rare: ['«children»', '«space»«construct»«space»', '«comment»«construct»', '«construct»«construct»'],
  },
};
