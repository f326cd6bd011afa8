// The playground's lessons are the numbered sections of docs/hoisting.md, so that there is one text to keep true.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

/** @param {string} root The project's folder. */
export function readLessons(root) {
  const course = readFileSync(join(root, 'docs/hoisting.md'), 'utf8').replaceAll('\r\n', '\n');
  const sections = course.split(/^## /m).filter((section) => /^\d+\. /.test(section));
  return sections.map((section) => {
    const [heading, ...blocks] = section.trim().split('\n\n');
    const path = /`(corpus\/hoisting\/[^`]+)`/.exec(section)?.[1];
    if (!path) throw new Error(`docs/hoisting.md: the lesson "${heading}" names no file in corpus/hoisting`);
    return {
      id: basename(path, '.html'),
      title: heading.replace(/^\d+\. /, '').replaceAll('`', ''),
      // The page itself shows the template and its figures.
      paragraphs: blocks.filter((block) => !block.startsWith('```') && !block.includes(path)).map(forThePage),
      template: readFileSync(join(root, path), 'utf8'),
    };
  });
}

/** @param {string} markdown A paragraph of the course, whose commands become the page's controls. */
function forThePage(markdown) {
  return markdown
    .replace(/\*+([^*]+)\*+/g, '$1')
    .replaceAll('\n', ' ')
    .replace(/`--items (\d+)`/g, 'a List length of $1')
    .replace(/`vtc optimize[^`]*`/g, 'the Rewrites view')
    .replaceAll('`vtc explain`', 'the Cost view');
}
