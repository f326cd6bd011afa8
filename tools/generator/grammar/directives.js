// Every directive, with its arguments, modifiers and kinds of value.
import { words } from '../expander.js';
import { quoted } from './attributes.js';

/** @type {import('../expander.js').Grammar} */
export const directives = {
  filter: {
    usual: [' | upper', ' | pad(«expression»)'],
    rare: ['|f', ' | f()', ' | a.b', ' | my-filter', '\n  | f(1, 2)'],
    invalid: [' |', ' | f('],
  },
  filtered: { usual: ['«expression»'], rare: ['«expression»', '«expression»«filter+»'] },
  value: quoted('«expression»'),
  boundValue: quoted('«filtered»'),
  constantValue: quoted('«constant»'),
  dynamicArgument: {
    usual: ['[«name»]', '[«name».«property»]'],
    rare: ["['a'+«name»]", '[`a${«name»}`]', '[«name»[0]]', '[null]', "['id']", '[h(a)]', '[a||b]'],
    invalid: ['[]', '[a + b]', '[a', '[a]b', '["a"]'],
  },

  bindPrefix: { usual: [':'], rare: ['v-bind:', 'v-bind:', '.'] },
  bindModifier: {
    usual: ['', '', '', '', '', '', '.sync'],
    rare: words('.prop .attr .camel .sync .camel.prop .prop.attr .camel.sync .other'),
  },
  bind: {
    usual: [
      '«bindPrefix»«attributeName»«bindModifier»«boundValue»',
      '«bindPrefix»«attributeName»«bindModifier»«boundValue»',
      '«bindPrefix»«attributeName»«constantValue»',
      ':class«boundValue»',
      ':style«boundValue»',
      ':key«value»',
      'v-bind«value»',
      '«bindPrefix»«dynamicArgument»«bindModifier»«boundValue»',
    ],
    rare: [
      ...words(':class«constantValue» :style«constantValue» :key«constantValue» :ref«value» :is«value» :slot«value»'),
      ...words(
        '«bindPrefix»«attributeName»«bindModifier» :item-id :key :class :is v-bind«bindModifier»«value» :style.prop«value»',
      ),
    ],
    invalid: [':id=""', 'v-bind', ':="a"', 'v-bind:="a"', ':[a]', ':id=" "', ':id.="a"', 'v-bind=""'],
  },

  event: {
    usual: words('click click input change keyup keydown submit my-event'),
    rare: words(`myEvent update:modelValue update:my-prop vue:mounted vue:before-update hook:mounted vnode-mounted
      Click keypress mousedown contextmenu blur 2 10 é a_b`),
  },
  eventModifier: {
    usual: words('.stop .prevent .self .once .capture .passive .native .enter .ctrl .exact .left .right'),
    rare: words('.middle .shift .alt .meta .esc .tab .space .up .down .delete .page-down .13 .007 .0 .f1 .a'),
  },
  eventModifiers: ['', '', '«eventModifier»', '«eventModifier+»'],
  handler: {
    usual: ['«name»', '«path»', '«call»', '«assignment»', '«function»', '«statements»', '«expression»'],
    rare: ['', '«call»;', '«typed»', '«name» && «call»', '«name» // c', '«name»«filter»'],
  },
  handlerValue: quoted('«handler»'),
  onPrefix: { usual: ['@'], rare: ['v-on:'] },
  on: {
    usual: [
      '«onPrefix»«event»«eventModifiers»«handlerValue»',
      '«onPrefix»«event»«eventModifiers»«handlerValue»',
      '@click«handlerValue»',
      '«onPrefix»«dynamicArgument»«eventModifiers»«handlerValue»',
    ],
    rare: ['v-on«value»', 'v-on«value»', '@«event»«eventModifier+»', 'v-on.stop«value»'],
    invalid: ['@click', 'v-on', '@="a"', '@.stop="a"', '@click..a="b"'],
  },

  modelTarget: {
    usual: ['«name»', '«path»'],
    rare: ['«path» as «type»', '«path»!', '«path»[«path»]'],
    invalid: ['«expression»', '', '«call»'],
  },
  modelValue: quoted('«modelTarget»'),
  modelModifier: { usual: words('.lazy .number .trim'), rare: words('.custom .my-mod .1') },
  model: {
    usual: ['v-model«modelValue»', 'v-model«modelModifier+»«modelValue»'],
    rare: [
      'v-model:«attributeName»«modelModifier?»«modelValue»',
      'v-model:«dynamicArgument»«modelModifier?»«modelValue»',
    ],
    invalid: ['v-model'],
  },

  loopAlias: {
    usual: ['item', 'item', '(item, i)', '(row, a, i)', '«pattern»', '(«pattern», i)'],
    rare: [
      'item, i',
      '( item , i )',
      '(item)',
      '(, i)',
      '(item, , i)',
      '()',
      '(«typedParameter», i)',
      '(item = «name»)',
    ],
    invalid: ['', '(item', '(a, b, c, d)', 'item.a', '(item, 1)'],
  },
  loopSource: {
    usual: ['list', '«path»', '3', '«expression»'],
    rare: ['«constant»', '[1, 2]', 'd', 'n', "'abc'", '«name»«filter»'],
  },
  loop: {
    usual: ['«loopAlias» in «loopSource»', '«loopAlias» in «loopSource»', '«loopAlias» of «loopSource»'],
    rare: ['«loopAlias»\n  in\t«loopSource»', ' «loopAlias»  in  «loopSource» '],
    invalid: ['', 'list', 'item in', 'item in ', '(item)in list', 'item from list'],
  },
  loopValue: quoted('«loop»'),
  rowKey: {
    usual: ['', ' :key="item.id"', ' :key="i"'],
    rare: [' key="a"', ' :key«value»', ' :key', ' :key="i" v-memo«memoValue»'],
  },
  for: { usual: ['v-for«loopValue»«rowKey»'], invalid: ['v-for'] },

  slotParameters: {
    usual: ['row', '{ item }', '«pattern»'],
    rare: ['', '«pattern» = {}', 'item, i', '«typedParameter»', '{ item }: { item: «type» }', '...row'],
  },
  slotValue: quoted('«slotParameters»'),
  slotName: {
    usual: words('default header footer item «dynamicArgument»'),
    rare: words('my-slot item.name a:b 1 _ é'),
  },
  slot: {
    usual: ['#«slotName»«slotValue?»', 'v-slot:«slotName»«slotValue?»', 'v-slot«slotValue?»'],
    rare: [
      'slot="header"',
      'slot="item" slot-scope«slotValue»',
      'slot-scope«slotValue»',
      ':slot«value»',
      'scope«slotValue»',
      '#«slotValue?»',
    ],
    invalid: ['#header slot="footer"', '#a #b', 'v-slot slot-scope="row"'],
  },

  memoValue: quoted('[«expression?»]'),
  customName: { usual: words('focus my-dir tooltip'), rare: words('myDir é a_b 1 is Focus bind-x once-more slot-x') },
  customArgument: ['', '', ':top', ':my-arg', ':«dynamicArgument»'],
  otherDirective: {
    usual: [
      ...words('v-show«value» v-html«value» v-text«value» v-once v-memo«memoValue» ref="a"'),
      'v-«customName»«customArgument»«modelModifier*»«value?»',
    ],
    rare: words(`v-pre v-pre v-cloak v-html«constantValue» v-text«constantValue» v-show«constantValue» v-once="a"
      v-memo«value» v-if«value» v-show:a.b«value» v-text«boundValue» «model» «slot»`),
    invalid: words(
      'v-show v-html v-text v-memo v-if v-if="" v-else v-else-if«value» v-else="a" v- v-:a v-if.a«value» V-IF="a"',
    ),
  },
};
