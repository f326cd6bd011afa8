// Counts an application's tags, props and static values that the successor lacks, before and after `vtc fix --write --unsafe`.
// The real packages decide what is dead, not the catalogue. The folder is not changed.
// Usage: VTC=path/to/vtc node tests/libraries/dead-uses.js LIBRARY FOLDER
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from '@vue/compiler-sfc';
import { scratchFolder } from '../support/project-files.js';
import { kebab, surfaces } from './surfaces.js';

const [library, source] = process.argv.slice(2);
const [before, after] = [surfaces[library].old(), surfaces[library].new()];
const folder = scratchFolder();
cpSync(source, folder, { recursive: true, filter: (path) => !/[/\\](node_modules|\.git)$/.test(path) });

function* elementsIn(node) {
  if (node.tag) yield node;
  for (const child of node.children ?? []) yield* elementsIn(child);
}

// These work as attributes of the root element.
const isAttribute = (tag, prop) => prop === 'id' || prop === 'target' || (tag === 'v-btn' && prop === 'type');

function propOf(attribute, old, now) {
  if (attribute.name === 'model' && attribute.rawName)
    return attribute.arg?.content ?? (old.model.prop === 'value' || now.props.has('model-value') ? '' : old.model.prop);
  return attribute.rawName ? (attribute.name === 'bind' && attribute.arg?.content) || '' : attribute.name;
}

function* deadUsesOf(element) {
  const tag = kebab(element.tag);
  if (!before.has(tag)) return;
  if (!after.has(tag)) return yield { what: `<${tag}>`, line: element.loc.start.line };
  for (const attribute of element.props) {
    const prop = kebab(propOf(attribute, before.get(tag), after.get(tag)));
    const now = after.get(tag).props.get(prop);
    const value = attribute.value?.content;
    const isDead = !now || (value && (now.validator?.(value, {}) === false || value.startsWith('el-icon-')));
    if (before.get(tag).props.has(prop) && isDead && !isAttribute(tag, prop)) {
      yield { what: `${tag} ${prop}`, line: attribute.loc.start.line };
    }
  }
}

const deadUses = () =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.vue'))
    .flatMap((file) => {
      const tree = parse(readFileSync(join(folder, file), 'utf8')).descriptor.template?.ast ?? {};
      return [...elementsIn(tree)].flatMap((element) => [...deadUsesOf(element)].map((use) => ({ file, ...use })));
    });

const vtc = (...words) =>
  spawnSync(process.env.VTC, [...words, '.'], { cwd: folder, encoding: 'utf8', maxBuffer: 2 ** 30 }).stdout;

const total = deadUses().length;
vtc('fix', '--write', '--unsafe');
const places = vtc('audit', '--format', 'jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))
  .flatMap(({ file, findings = [] }) =>
    findings.flatMap((finding) => [{ file, ...finding }, ...(finding.related ?? [])]),
  );
const isNamed = ({ file, line }) =>
  places.some((place) => join(place.file) === file && place.start.line <= line && line <= place.end.line);

const left = deadUses();
for (const use of left) console.log(`${use.file}:${use.line}: ${use.what}${isNamed(use) ? '' : ' (in no finding)'}`);
console.log(
  `${left.length} of ${total} are left, and ${left.filter((use) => !isNamed(use)).length} of those are in no finding`,
);
process.exit();
