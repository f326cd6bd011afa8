// Templates as trees, and their text.

/** @typedef {{ tag: string, attributes: string[], children: Markup[] }} Tag */
/** @typedef {Tag | string} Markup */

/**
 * @param {string} name
 * @param {(string | false)[]} attributes
 * @param {Markup[]} children
 * @returns {Tag}
 */
export const tag = (name, attributes = [], ...children) => ({
  tag: name,
  attributes: attributes.filter((attribute) => attribute !== false).filter(Boolean),
  children,
});

/**
 * One node a line, which is what shrinking removes.
 * @param {Markup} node
 * @returns {string}
 */
export function print(node, indent = '  ') {
  if (typeof node === 'string') return `${indent}${node}\n`;
  const start = `${indent}<${[node.tag, ...node.attributes].join(' ')}`;
  const [first, ...rest] = node.children;
  if (first === undefined) return node.tag === 'template' ? `${start}></template>\n` : `${start} />\n`;
  if (typeof first === 'string' && rest.length === 0) return `${start}>${first}</${node.tag}>\n`;
  return `${start}>\n${node.children.map((child) => print(child, `${indent}  `)).join('')}${indent}</${node.tag}>\n`;
}
