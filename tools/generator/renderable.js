// Templates without components, nearly all of which both runtimes can mount, over the state that `renderableState` gives.
import { Expander, words } from './expander.js';
import { Random } from './random.js';

/**
 * @param {string} attributes
 * @returns {import('./expander.js').Rule}
 */
function container(attributes) {
  return (expander) => {
    const tag = expander.random.pick(words('div section span b em ul'));
    return expander.expand(`<${tag}${attributes}>«children»</${tag}>`);
  };
}

/** @type {import('./expander.js').Grammar} */
const grammar = {
  root: {
    usual: ['<div :id="x">«child+»«child+»</div>'],
    rare: ['«element»', '«branch»', '<div v-once>«child+»</div>', '<div v-memo="[y]">«child+»</div>'],
  },
  children: { leaf: ['', 'a', '{{ x }}', '«text»', '<i>a</i>', '<i>a</i><br>'], usual: ['«child+»'] },
  child: {
    usual: words('«element» «element» «text» «space» «staticTree» «chain» «list» «void»'),
    rare: words('«staticRun» «once» «memo» «svg» «content» «field» «outlet» «comment» «verbatim» «bareTemplate»'),
  },
  text: { usual: ['a', '{{ x }}', 'a {{ y }} b', '{{ i }}'], rare: ['{{ 1 }}', '{{ Math.PI }}', '{{ undefined }}'] },
  space: [' ', '\n  '],
  comment: ['<!-- note -->'],

  attributes: { usual: ['', '«plain»', '«bound»', '«listener»', '«plain»«bound»'], rare: ['«special»«listener?»'] },
  plain: [' class="a"', ' lang="en"', ' style="top: 0"'],
  bound: {
    usual: [' :title="x"', ' :class="y"', ' :style="{ top: y }"', ' :title="1"', ' :title="i"'],
    rare: [' :class="{ a: true }"', ' :title="undefined"', ' v-bind="bag"', ' :[name]="y"', ' :title.prop="y"'],
  },
  listener: [' @click="x++"', ' @click="go"', ' @input="go"', ' @click="go(i)"', ' @keyup.enter="go"'],
  special: [' v-show="a"', ' ref="r"', ' v-mark', ' v-on="listeners"', ' v-cloak', ' :key="y"', ' key="k"'],

  element: container('«attributes»'),
  void: ['<br>', '<img«attributes»>', '<hr class="a">'],
  field: ['<input v-model="y">', '<input type="checkbox" v-model="checked">', '<video muted></video>'],
  content: ['<p v-html="y"></p>', '<p v-text="x"></p>', `<p v-text="'a'"></p>`],
  staticTree: ['<p>a</p>', '<p><b>a</b></p>', '<p class="a"><b>a</b><i>b</i></p>'],
  staticRun: (expander) => expander.random.pick(['<i class="a">b</i>', '<p><b>a</b> <b>b</b></p>']).repeat(5),
  svg: [
    '<svg><g><path d="M0 0"/></g></svg>',
    '<svg :width="1"><g/></svg>',
    '<svg><text>{{ x }}</text><g v-for="i in list" :key="i"/></svg>',
  ],
  verbatim: ['<p v-pre>{{ x }}</p>', '<p v-pre><b :title="x">a</b></p>'],
  bareTemplate: ['<template>«children»</template>'],
  outlet: ['<slot/>', '<slot name="a">«child+»</slot>'],
  once: container(' v-once«attributes»'),
  memo: container(' v-memo="[y]"«attributes»'),

  condition: { usual: ['a'], rare: ['true', 'false'] },
  branch: container(' v-if="«condition»"«attributes»'),
  middleBranch: container(' v-else-if="«condition»"«attributes»'),
  lastBranch: container(' v-else«attributes»'),
  firstOfChain: ['«branch»', '«branch»', '<template v-if="«condition»">«wrapped»</template>'],
  endOfChain: ['', '', '«lastBranch»', '«middleBranch»«lastBranch?»', '<template v-else>«wrapped»</template>'],
  chain: ['«firstOfChain»«endOfChain»'],

  loop: { usual: [' v-for="i in list"', ' v-for="(i, n) in list"'], rare: [' v-for="i in 2"', ' v-for="i in [7, 8]"'] },
  rowExtra: { usual: ['', ' :key="i"', ' :key="i"'], rare: [' v-if="a"', ' v-once'] },
  row: container('«loop»«rowExtra»«bound?»«listener?»'),
  memoRow: ['<div v-for="m in list" :key="m" v-memo="[m]"«listener?»>«text»<b«bound»>{{ m }}</b>«staticTree?»</div>'],
  list: { usual: ['«row»', '«row»', '<template«loop»>«wrapped»</template>'], rare: ['«memoRow»'] },
  // Vue 3.5.48 fails on a v-once or v-memo that is the only child of a <template>.
  wrapped: words('«element» «text» «staticTree» «chain» «list» «text»«child+» «void»«child+»'),
};

const longestSource = 900;

/** @param {number} seed */
export function generateRenderable(seed) {
  const random = new Random(seed);
  const expander = new Expander(grammar, random, { rare: random.pick([0, 0.15, 0.35]), invalid: 0 });
  let source;
  do source = expander.expand('«root»');
  while (source.length > longestSource);
  return source;
}

/**
 * The options of a component that such a template can be mounted in.
 * @param {{items: number, conditions: boolean}} scenario
 */
export function renderableState({ items, conditions }) {
  const list = Array.from({ length: items }, (_, index) => index + 1);
  const go = () => {};
  const fixed = { y: 'y', i: 0, name: 'title', checked: true, bag: { title: 'a' }, listeners: { click: go } };
  return { data: () => ({ x: 1, a: conditions, list, ...fixed }), methods: { go }, directives: { mark: {} } };
}
