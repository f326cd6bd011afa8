// Brings made-up JSON to life, in the same way for both versions.

/** @import { Json, JsonObject, Path } from '../runtime.js' */

/** @type {(value: unknown) => value is Record<string, any>} */
const hasMembers = (value) => Object(value) === value;

/**
 * @param {JsonObject} json
 * @param {Path[]} changing
 * @param {<Value extends object>(value: Value) => Value} reactive
 */
export function liveState(json, changing, reactive) {
  /** @type {Map<unknown, object>} What each function returns. */
  const results = new Map();

  /** @type {(value: Json) => any} */
  function revive(value) {
    if (Array.isArray(value)) return value.map(revive);
    if (!hasMembers(value)) return value;
    const { '()': result, '[]': list, ...members } = /** @type {JsonObject} */ (value);
    const revived = Object.fromEntries(Object.entries(members).map(([name, member]) => [name, revive(member)]));
    if (result === undefined) return Array.isArray(list) ? Object.assign(revive(list), revived) : revived;
    const holder = reactive({ '()': revive(result) });
    const made = Object.defineProperties(() => holder['()'], Object.getOwnPropertyDescriptors(revived));
    results.set(made, holder);
    return made;
  }

  /** @type {(owner: any, path: Path) => [holder: any, key: string][]} */
  function placesOf(owner, [step, ...rest]) {
    const holder = step === '()' ? results.get(owner) : owner;
    if (!hasMembers(holder)) return [];
    const keys = step !== '[]' ? [step] : Array.isArray(holder) ? [...holder.keys()].map(String) : [];
    return keys.flatMap((key) => (rest.length > 0 ? placesOf(holder[key], rest) : [[holder, key]]));
  }

  const state = reactive(revive(json));
  const changes = changing
    .flatMap((path) => placesOf(state, path))
    .map(([holder, key]) => ({ holder, key, value: holder[key] }))
    .filter(({ value }) => typeof value === 'string' || typeof value === 'number')
    .map(({ holder, key, value }) => ({ holder, key, values: [value, value + (typeof value === 'number' ? 1 : '!')] }));
  let turn = 0;
  return {
    state,
    changedValues: changes.length,
    /** Vue 2 does not notice an assignment to a list's item, so the caller must ask for a render as well. */
    change() {
      turn ^= 1;
      for (const { holder, key, values } of changes) holder[key] = values[turn];
    },
  };
}
