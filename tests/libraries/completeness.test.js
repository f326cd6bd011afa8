// Holds each catalogue against the real old and new packages.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { alternativesOf, attributesOf, readCatalogue } from './catalogue-file.js';
import { kebab, surfaces, windowWith } from './surfaces.js';

const COMPLETE = ['ant-design-vue', 'element-ui', 'vuetify'];

const window = windowWith(3);
const isHtmlTag = (tag) =>
  tag === 'template' || !/Unknown|^HTMLElement$/.test(window.document.createElement(tag).constructor.name);
// Only a <dialog> has `close`, which does not bubble.
const isDomEvent = (event) =>
  (event !== 'close' && `on${event}` in window.document.body) || /^(pointer|composition|focus)[a-z]+$/.test(event);
// Any component hands these to its root element.
const isAttribute = (name) => /^(class|style|id|title|role|tabindex|aria-.+|data-.+)$/.test(name);
// A component may send the update of a prop without declaring it.
const hasEvent = (tag, event) =>
  tag.events.has(event) || (event.startsWith('update:') && tag.props.has(event.slice(7)));
const isPattern = (name) => /[*{]/.test(name);

for (const library of COMPLETE) {
  describe(library, () => {
    const [before, after] = [surfaces[library].old(), surfaces[library].new()];
    const { tags, find } = readCatalogue(library);

    /** Each old tag that has a component for a successor, once for each. */
    const pairs = [...before].flatMap(([name, old]) => {
      const entry = tags.get(name);
      if (!entry) return [];
      const isAlwaysChanged = entry.changes.some(({ when, inside, keep }) => !when && !inside && !keep);
      const names = [...entry.changes.map(({ to }) => to), !isAlwaysChanged && name];
      return names.filter((to) => after.has(to)).map((to) => ({ name, old, entry, to, now: after.get(to) }));
    });
    /** What is said about the name under the old tag, or under the one that it becomes. */
    const said = ({ entry, to }, part, key) =>
      find(entry[part], key) ?? (tags.has(to) && find(tags.get(to)[part], key));
    const assertNone = (faultsOf) =>
      assert.deepEqual(
        pairs.flatMap((pair) => faultsOf(pair).map((fault) => `${pair.name} ${fault}`)),
        [],
      );

    test('the packages load', () => {
      assert.ok(before.size > 50 && after.size > 50 && pairs.length > 50);
    });

    test('every old tag is listed, and one that the successor lacks has a change', () => {
      const isMissing = (name) => !tags.has(name) || (!after.has(name) && tags.get(name).changes.length === 0);
      assert.deepEqual([...before.keys()].filter(isMissing), []);
    });

    test('every prop that the successor lacks has a change', () => {
      const endsName = (change) =>
        ['to', 'set', 'not', 'style', 'spread', 'drop', 'advice', 'keep', 'rule'].some((key) => change[key]);
      const isCovered = (changes) =>
        changes && endsName(changes.at(-1)) && !changes.at(-1).when && !changes.at(-1).inside;
      assertNone((pair) =>
        [...pair.old.props.keys()].filter((prop) => !pair.now.props.has(prop) && !isCovered(said(pair, 'props', prop))),
      );
    });

    test('every event that the successor lacks has a change', () => {
      const followsProp = (pair, event) => event.startsWith('update:') && said(pair, 'props', event.slice(7));
      assertNone((pair) =>
        [...pair.old.events].filter(
          (event) => !pair.now.events.has(event) && !said(pair, 'events', event) && !followsProp(pair, event),
        ),
      );
    });

    test('a v-model whose prop is not modelValue has a change', () => {
      assertNone(({ old, entry, now }) =>
        old.props.has(old.model.prop) &&
        !now.props.has('model-value') &&
        !entry.model &&
        find(entry.props, old.model.prop)?.[0].to
          ? ['v-model']
          : [],
      );
    });

    test('.native is described for every DOM event that the successor takes for its own', () => {
      assertNone((pair) =>
        [...pair.now.events].filter(
          (event) => isDomEvent(event) && !said(pair, 'native', event) && !said(pair, 'events', event),
        ),
      );
    });

    test('every replacement exists', () => {
      const targets = [...tags].flatMap(([name, { changes }]) => changes.map(({ to }) => [name, to]));
      assert.deepEqual(
        targets.filter(([, to]) => to && !after.has(to) && !isHtmlTag(to)),
        [],
      );
      assertNone(({ old, entry, to: tag, now }) => {
        const written = (change) => [
          ...[change.to, change.not].filter(Boolean).map((name) => ({ name: name.replace(/^:/, '') })),
          ...attributesOf(change.set),
          ...attributesOf(change.default),
          ...Object.values(change.spread ?? {}).flatMap((inner) => alternativesOf(inner).flatMap(written)),
          ...Object.values(change.values ?? {})
            .flatMap((inner) => alternativesOf(inner))
            .flatMap(({ set }) => attributesOf(set)),
        ];
        // A group may speak of props that this tag never had.
        const applies = ([name, changes]) =>
          old.props.has(name) || isPattern(name) || changes.some((one) => one.default);
        const props = [...entry.props].filter(applies).flatMap(([, changes]) => changes.flatMap(written));
        const ownProps = entry.changes.filter(({ to }) => to === tag).flatMap(({ set }) => attributesOf(set));
        const events = [...entry.events]
          .filter(([name]) => old.events.has(name) || old.events.size === 0)
          .flatMap(([, changes]) => changes.map(({ to }) => to));
        return [
          ...[...props, ...ownProps, ...(entry.model ?? []).flatMap(written)]
            .map(({ name }) => kebab(name))
            .filter((name) => !now.props.has(name) && !isAttribute(name) && !isPattern(name)),
          ...events.filter((to) => to && !isPattern(to) && !hasEvent(now, kebab(to))).map((to) => `@${to}`),
        ];
      });
    });

    test("every new value passes the successor's validator", () => {
      assertNone(({ entry, now }) =>
        [...entry.props].flatMap(([name, changes]) =>
          changes
            .flatMap(({ to = name, set, default: byDefault, values = {} }) => [
              ...attributesOf(set),
              ...attributesOf(byDefault),
              ...Object.values(values)
                .flatMap((inner) => alternativesOf(inner))
                .flatMap((inner) => (inner.to ? [{ name: to, value: inner.to }] : attributesOf(inner.set))),
            ])
            .filter(
              ({ name, value }) => value && !isPattern(value) && now.props.get(name)?.validator?.(value, {}) === false,
            )
            .map(({ name, value }) => `${name}="${value}"`),
        ),
      );
    });
  });
}
