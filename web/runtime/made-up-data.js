// Data that a template can render, as JSON. `{"()": x}` is a function that returns x, and `{"[]": [...]}` a list that
// has other members too.
import { anyComponent } from './assets.js';
import { settleConditions } from './conditions.js';
import { nameInTemplate } from './linking.js';
import { UsageReader } from './usage-reader.js';

/** @import { Json, JsonObject, Path, Scenario } from './runtime.js' */
/** @import { Node } from './syntax.js' */
/** @import { Hint, Usage } from './usage.js' */

const mostValues = 200_000;

/** @type {Hint[]} An update that changed such a value would change what is rendered, or mount it again. */
const steadyHints = ['steady', 'key', 'index', 'component', 'list', 'style'];

/** A template or its data is past a limit. */
export class TooLarge extends Error {}

/** @type {(usage: Usage, name: string, rows: number[], items: number) => Json} */
function primitiveFor(usage, name, rows, items) {
  const { hints, pinned } = usage;
  const kind = usage.kind();
  const row = rows.at(-1);
  const mustDiffer = hints.has('key') && row !== undefined;
  if (hints.has('list')) return items;
  if (pinned && !mustDiffer) return pinned.value;
  if (hints.has('index') && !(hints.has('truthy') && row === undefined)) {
    return kind === 'text' || hints.has('truthy') ? String(row ?? 0) : (row ?? 0);
  }
  if (hints.has('index')) return '0';
  if (kind === 'number') return (row ?? 0) + 1;
  if (hints.has('component') && !mustDiffer) return anyComponent;
  if (hints.has('style')) return 'color: gray';
  const isOnlyTested = hints.has('tested') && [...hints].every((hint) => hint === 'tested' || hint === 'truthy');
  if (kind === 'any' && isOnlyTested) return true;
  // It may end up as the name of a tag or an attribute.
  return [/\p{L}[\p{L}\d]*/u.exec(nameInTemplate(name))?.[0] ?? 'text', ...rows.map((index) => index + 1)].join('-');
}

/** @type {(root: Usage, items: number) => JsonObject} */
function valuesFor(root, items) {
  let count = 0;
  /** @type {(usage: Usage, prototype: object, rows: number[]) => JsonObject} */
  const membersOf = (usage, prototype, rows) =>
    Object.fromEntries(usage.ownMembers(prototype).map(([name, member]) => [name, valueOf(member, name, rows)]));

  /** @type {(usage: Usage | undefined, name: string, rows: number[]) => Json} */
  function valueOf(usage, name, rows) {
    if (++count > mostValues) {
      throw new TooLarge(`its data would have over ${mostValues.toLocaleString('en')} values; try shorter lists`);
    }
    if (!usage) return `${name}-${(rows.at(-1) ?? 0) + 1}`;
    switch (usage.kind()) {
      case 'function':
        return { '()': valueOf(usage.result, name, rows), ...membersOf(usage, Function.prototype, rows) };
      case 'object':
        return membersOf(usage, Object.prototype, rows);
      case 'list': {
        const length = usage.hints.has('list') ? items : Math.max(items, 1);
        const list = Array.from({ length }, (_, row) => valueOf(usage.item, name, [...rows, row]));
        return usage.fits(Array.prototype) ? list : { '[]': list, ...membersOf(usage, Array.prototype, rows) };
      }
      default:
        return primitiveFor(usage, name, rows, items);
    }
  }
  return membersOf(root, Object.create(null), []);
}

/** @type {(usage: Usage, path: Path) => Path[]} */
function shownValues(usage, path) {
  const kind = usage.kind();
  if (kind === 'any' || kind === 'text' || kind === 'number') {
    const isSteady = usage.pinned || steadyHints.some((hint) => usage.hints.has(hint));
    const showsResult = [...usage.members.values()].some(({ result }) => result?.hints.has('shown'));
    return (usage.hints.has('shown') || showsResult) && !isSteady ? [path] : [];
  }
  /** @type {[string, Usage | undefined][]} */
  const inside = [...usage.members, ['[]', usage.item], ['()', usage.result]];
  return inside.flatMap(([step, inner]) => (inner ? shownValues(inner, [...path, step]) : []));
}

/**
 * One set of data for all of the code, so that both versions get the same.
 * @param {Node[]} bodies Linked render code.
 * @param {Scenario} scenario
 */
export function makeUpData(bodies, { items, conditions }) {
  const reader = new UsageReader();
  for (const body of bodies) reader.read(body);
  settleConditions(reader, conditions);
  const changing = [...reader.root.members].flatMap(([name, usage]) => shownValues(usage, [name]));
  return { data: valuesFor(reader.root, items), changing };
}
