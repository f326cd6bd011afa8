// Plain attributes, and the ways of writing a value.
import { words } from '../expander.js';

/**
 * A rule for `="value"`, quoted so that the value survives.
 * @param {string} content
 * @returns {import('../expander.js').Rule}
 */
export function quoted(content) {
  return (expander) => {
    const value = expander.expand(content);
    if (!expander.random.chance(expander.odds.rare / 2)) return `="${value.replaceAll('"', '&quot;')}"`;
    const forms = [`='${value.replaceAll("'", '&#39;')}'`, ` = " ${value.replaceAll('"', '&quot;')} "`];
    if (/^[^\s"'<>=`]+$/.test(value)) forms.push(`=${value} `);
    if (!value.includes('"')) forms.push(`="\n  ${value.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}\n"`);
    return expander.random.pick(forms);
  };
}

/** @type {import('../expander.js').Grammar} */
export const attributes = {
  attributeName: {
    usual: words('id title href src alt name value type placeholder data-id aria-label role width my-prop myProp'),
    rare: words(`checked selected muted disabled hidden readonly for tabindex contenteditable innerHTML textContent
      viewBox xlink:href onclick onClick on-tap onVnodeMounted true-value false-value ref_for ref_key modelValue ID é 2
      10 a.b a:b _a $a encoding multiple slot-scope scope`),
  },
  attributeText: {
    usual: ['a', 'b', 'text', 'two words', '1', '/path/a.png'],
    rare: [
      '',
      ' ',
      '«text»',
      '«entity»',
      'a\nb',
      'a\r\n\tb',
      'a&#10;b&#9;',
      "it's",
      '"',
      '\\',
      '<b>',
      '?a=1&copy=2',
      'true',
    ],
    invalid: ['{{ a }}', 'a {{ b }} c'],
  },
  classNames: { usual: ['a', 'a b', 'card is-on'], rare: ['', ' a  b ', 'a\n  b', 'a\u00a0b', 'a a', '{{ a }}', 'é'] },
  styleDeclaration: {
    usual: ['color: red', 'top:0', 'font-size: 12px', 'margin: 0 auto'],
    rare: [
      ...words("--myVar:1 fontSize:1em background:url(a;b:c) content:';' 2:a 1:b color: :red top -webkit-flex:1 a:(b"),
      '/* a;b */ left: 0',
      'left:\n  1px',
      'color: blue !important',
      'font-family: "A B"',
    ],
  },
  styleText: {
    usual: ['«styleDeclaration»', '«styleDeclaration»; «styleDeclaration»;'],
    rare: ['', ';', ' «styleDeclaration»;;«styleDeclaration»;\n«styleDeclaration» '],
  },
  textValue: quoted('«attributeText»'),
  classValue: quoted('«classNames»'),
  styleValue: quoted('«styleText»'),
  plainAttribute: {
    usual: [
      '«attributeName»«textValue»',
      '«attributeName»«textValue»',
      'class«classValue»',
      'style«styleValue»',
      '«attributeName»',
    ],
    rare: [
      ...words('key«textValue» ref="«name»" ref«textValue» slot«textValue» slot class style key ref inline-template'),
      ...words('is="Foo" is="vue:my-widget" is="tr" slot-scope«slotValue» scope«slotValue»'),
    ],
    invalid: words(`a= a=b"c a="1"b="2" a"b="1" =a a=\`b\` a=b=c / a/b <a a='1'' a="1"/b a=/b/c?d=1 ' id="a"\u0001`),
  },
};
