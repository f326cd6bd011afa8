// Writes an HTML template as Pug, and compares templates apart from how their tags are spelt.
import { parse } from '@vue/compiler-dom';

const asText = (text) => text.replace(/[#!][[{]/g, (opener) => (opener === '![' ? opener : `\\${opener}`));

function attributeAsPug({ loc: { source } }) {
  const [, name, quoted] = /^([^=]+)(?:=(.*))?$/s.exec(source);
  const key = /^[\w:@#]/.test(name) ? name : `'${name}'`;
  if (quoted === undefined) return key;
  const value = /^["']/.test(quoted) ? quoted.slice(1, -1) : quoted;
  return `${key}${/&\w+;/.test(value) ? '!=' : '='}${JSON.stringify(value)}`;
}

function linesOf(nodes, indent) {
  const lines = [];
  let text = '';
  const endText = () => {
    if (text) lines.push(...text.split('\n').map((line) => `${indent}|${line && ` ${asText(line)}`}`));
    text = '';
  };
  for (const node of nodes) {
    if (!node.tag) {
      text += node.loc.source;
      continue;
    }
    endText();
    lines.push(indent + node.tag + (node.props.length > 0 ? `(${node.props.map(attributeAsPug).join(' ')})` : ''));
    lines.push(...linesOf(node.children, `${indent}  `));
  }
  endText();
  return lines;
}

/** Nothing if the HTML is malformed, or would crash the parser. */
export function asPug(html) {
  if (html.includes('v-bind.sync')) return undefined;
  let isMalformed = false;
  const root = parse(html, { whitespace: 'preserve', onError: () => (isMalformed = true) });
  return isMalformed ? undefined : `\n${linesOf(root.children, '  ').join('\n')}\n`;
}

/** The tree of a template, with decoded values and `class` first. */
export function treeOf(html) {
  const attribute = ({ name, rawName, value, exp }) => `${rawName ?? name}=${(value ?? exp)?.content ?? ''}`;
  const classFirst = (left, right) => Number(right.startsWith('class=')) - Number(left.startsWith('class='));
  const shape = (node) =>
    node.tag ? [node.tag, node.props.map(attribute).sort(classFirst), node.children.map(shape)] : node.loc.source;
  return parse(html, { whitespace: 'preserve', onError() {} }).children.map(shape);
}
