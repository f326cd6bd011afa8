// Inputs that make a careless loop quadratic. In each, the part between « and » is repeated to reach a wanted size,
// and § in it is the number of the repeat.
import { nest, repeat } from './repeat.js';

const markup = {
  'unclosed interpolations': '<p>«{{»</p>',
  'half-closed interpolations': '<p>«{{ a } »</p>',
  'stray end tags': '<div>«</i>»</div>',
  'text between stray end tags': '<div>«x</i>»</div>',
  'end tags with no >': '<div>«</i »',
  'lone angles': '<div>«< »</div>',
  'broken tags': '<div>«<a "»</div>',
  'unclosed quotes': "<div>«<a b='»",
  'unclosed brackets': '<div>«<a :[b>x</a>»</div>',
  'unclosed comments': '<div>«<!--»',
  'unclosed conditional comments': '<div>«<![»',
  doctypes: '<div>«<!doctype »',
  'unclosed script': '<div><script>«</scrip »',
  'unclosed textarea': '<div><textarea>«</textare {{a}}»',
  'comments between texts': '<div>«a<!--c-->»</div>',
  'character references': '<p title="«&amp;&ampx»">«&notit;&»</p>',
  'a reference with no end': '<p>&«a»</p>',
  'slashes in a tag': '<p «/ »></p>',
  'a long tag name': '<x-«a-b»></x-«a-b»>',
  'blank lines': '<div>«\r\n  »<p/>«\n»</div>',
  'wide characters on one line': '<div>«<p v-else>😀</p>»</div>',
  'many roots': '«<p>a</p>»',
  'implied end tags': '<ul>«<li><p>a</p></li></p></br>»</ul>',
};

const structure = {
  'sibling v-ifs': '<div>«<p v-if="a§"/>»</div>',
  'sibling chains': '<div>«<p v-if="a" key="k"/><!--c--> <p v-else key="k"/>»</div>',
  'comments before a v-else': '<div><p v-if="a"/>«<!--c--> »<p v-else/></div>',
  'v-elses with no v-if': '<div>«<!--c--><p v-else/>»</div>',
  'sibling v-fors': '<div>«<p v-for="i in l" v-if="i"/>»</div>',
  interpolations: '<p>«{{a§}} »</p>',
  'distinct components': '<div>«<c-§/>»</div>',
  'distinct directives': '<div>«<p v-d§/>»</div>',
  'distinct slots': '<Foo>«<template #s§="a">{{a}}</template>»</Foo>',
  'conditional slots': '<Foo>«<template #s§ v-if="a">x</template><template #t§ v-else>y</template>»</Foo>',
  'old-style slots': '<Foo>«<p slot="s§" slot-scope="a"/><p slot="b"/>»</Foo>',
  'one old-style slot in pieces': '<Foo>«<p slot="a">x</p>»</Foo>',
  'slot outlets': '<Foo>«<slot name="s§"/>»</Foo>',
  'static siblings': '<div>«<p id="a"><b>x</b></p>»</div>',
  'static runs': `<div>«${repeat(5, '<p id="a"/>')}<p :id="a"/>»</div>`,
  'v-once and v-memo': '<div>«<p v-once>{{a}}</p><p v-memo="[a]"/>»</div>',
  'v-models': '<div>«<input :type="t" v-model="a[§]">»</div>',
  'refs in a loop': '<div><p v-for="i in l">«<b ref="r§"/>{{$refs.r§}}»</p></div>',
  'children of a transition': '<transition>«<p v-if="a"/>»</transition>',
  'findings on one line': '<div>«<Foo @a.native="h" :b.sync="c" @keyup.13="h">{{ a | f§ }}</Foo>»</div>',
  'one filter everywhere': '<div>«<p>{{ a | f }}</p>»</div>',
  'full tags': `<div>«<p ${repeat(1000, ':a§="b" ')}/>»</div>`,
  'full listener lists': `<div>«<Foo ${repeat(1000, '@a§="b" ')}/>»</div>`,
  'full tags of one name': `<div>«<p ${repeat(330, 'a="b" @c="d" v-bind="e" ')}/>»</div>`,
  'full chains': `<div>«<p v-if="a"/>${repeat(1000, '<p v-else-if="a" key="k"/>')}»</div>`,
  'wide at full depth': nest(250, '<b>', '«<i>{{a}}</i>»', '</b>'),
  'wide inside loops': nest(100, '<b v-for="i§ in l">', '«<i>{{a}}</i>»', '</b>'),
  'wide inside slots': nest(100, '<Foo v-if="c" v-slot="s§">', '«<i>{{a}}</i>»', '</Foo>'),
};

const values = {
  'spaces in v-for': '<p><b v-for="a« »b"/></p>',
  'aliases in v-for': '<p><b v-for="{«a§,»} in l">«{{a§}}»</b></p>',
  'slot parameters': '<Foo v-slot="{«a§,»}">«<Bar>{{a§}}</Bar>»</Foo>',
  'style declarations': '<p style="«a§:b;»"/>',
  'open parentheses in a style': '<p style="«;(»"/>',
  'open comments in a style': '<p style="«/*»"/>',
  'class names': '<p class="«a§  »" :class="b"/>',
  modifiers: '<p @keyup«.m§»="h" v-a«.m§» :b«.m§»="c"/>',
  'key codes': '<p @keyup«.13»="h"/>',
  filters: '<p>{{ a«|f§» }}</p>',
  'a flat chain of operators': '<p>{{ a«+a» }}</p>',
  'a flat chain of logic': '<p v-if="a«&&a§»"/>',
  'a flat chain of constants': `<div>${repeat(5, '<p id="a"/>')}<p :id="'a'«+'b'»"/></div>`,
  'a flat chain of members': '<input v-model="a«.b[c]»" @click="a«.b»">',
  'a flat chain of calls': '<p @click="a«.b()»"/>',
  'a flat chain of conditions': '<p :id="«a?b:»c"/>',
  'a flat chain of assignments': '<p @click="«a=»b"/>',
  'a flat chain of casts': '<p :id="a« as B»"/>',
  comparisons: '<p :id="a«<b»"/>',
  'comparisons in a list': '<p :id="[«a<b,»]"/>',
  'object keys': '<p :class="{«a§:b,»}" :style="{«a§:1,»}"/>',
  statements: '<p @click="()=>{«let a§=b;»}"/>',
  'sibling functions': '<p @click="[«a=>a+b,»]"/>',
  'template substitutions': '<p :id="`«${a}»`"/>',
  'open parentheses in a handler': '<p @click="«(»"/>',
  'regular expressions': '<p :id="/«(?<a§>b)»/"/>',
  'slashes after spaces': '<p :id="a« »«/ 1 »"/>',
  'uses of removed properties': '<p :id="[«$listeners,$scopedSlots.a§,»]"/>',
};

const pug = {
  'Pug: siblings': 'div«\n  p.a(b="§") c»',
  'Pug: blank lines': 'div\n  p\n    b«\n »\ni«\n»',
  'Pug: classes': 'p«.c§»',
  'Pug: attribute lists': 'p«(class="a")»',
  'Pug: a sum as a value': 'p(a=«1 + »1)',
  'Pug: conditions as a value': 'p(a=«1 ? 2 : »3)',
  'Pug: spaces in a value': 'p(a=1« »+ 1)',
  'Pug: escapes in a value': 'p(a="«\\u0041<»")',
  'Pug: an unclosed list': 'p(«[»',
  'Pug: tags in one line': 'p «#[b a] \\#[ #{1}»',
  'Pug: tags that close themselves': '«a/»',
  'Pug: piped lines': 'p«\n  | a {{ b | c }}»',
  'Pug: a shrinking text block': 'p.\n    a«\n   b\n\n»\n c',
  'Pug: lines of HTML': 'div«\n  <i>a</i>»',
  'Pug: comments': 'div«\n  //- a\n    b\n\n»',
  'Pug: code': 'div«\n  if a\n    p(b=c)»',
  'Pug: slots to wrap': 'x-a«\n  p(slot="s§") a»',
};

const scripts = {
  'template options': '«Vue.component("c§",{template:"<p :a.sync=\'b\'/>"});»',
  'a template in many strings': 'Vue.component("a",{template:"<p>"«+"<x-a :b.sync=\'c\'/>"»+"</p>"})',
  'escapes in a template': 'Vue.component("a",{template:"<p>«\\u0041\\n»</p>"})',
};

const files = {
  'custom blocks': '«<docs>a</docs>»<template><p/></template>',
  'repeated blocks': '«<template><p/></template><style>a{}</style>»',
  'void tags': '<template><div>«<br>»«</i>»</div></template>',
  'indented lines': '<template>\n  <div>«\n    <p v-else/>»\n  </div>\n</template>',
  'unclosed script block': '<template><p/></template><script>«a<b;»',
  'transition classes': '<template><div>«<transition name="t§"/>»</div></template><style>«.t§-enter{top:0}»</style>',
  'declared members':
    '<template><p>«{{ a§ | f§ }}»</p></template>' +
    '<script>export default {filters:{«f§(){},»},props:[«"a§",»],methods:{«m§(){this.$emit("e§")},»}}</script>',
  'registered components':
    '<template><p>«<C§ @a="h"/>»</p></template>' +
    '<script>«import C§ from "./shape.vue";»export default {components:{«C§,»}}</script>',
  'a chain of aliases': '<template><p/></template><script>«const a§0=a§;»export default {mixins:[«a§0,»]}</script>',
  'removed script APIs':
    '<template><p/></template><script>export default {created(){«this.$set(this.a,§,1);this.$on("a");»}}</script>',
};

/**
 * @param {Record<string, string>} patterns
 * @param {string} file
 */
function shapesOf(patterns, file) {
  return Object.entries(patterns).map(([name, pattern]) => ({ name, pattern, file }));
}

export const shapes = [
  ...shapesOf({ ...markup, ...structure, ...values }, 'shape.html'),
  ...shapesOf(files, 'shape.vue'),
  ...shapesOf(pug, 'shape.pug'),
  ...shapesOf(scripts, 'shape.js'),
];

/**
 * @param {string} pattern
 * @param {number} size About how many bytes the text has at a scale of 1.
 * @param {number} scale Multiplies the number of repeats.
 */
export function expand(pattern, size, scale) {
  const repeated = /«(.*?)»/gs;
  const unit = [...pattern.matchAll(repeated)].map(([, piece]) => piece.replaceAll('§', '1000')).join('');
  const count = Math.ceil(size / unit.length) * scale;
  return pattern.replace(repeated, (_, piece) => repeat(count, piece));
}
