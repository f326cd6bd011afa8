import { compile as compileWithVue3, ElementTypes, NodeTypes, parse } from '@vue/compiler-dom';
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import vue2Compiler from 'vue-template-compiler';
import { generateCase } from '../../tools/generator/generate.js';
import { loadCases, projectRoot } from '../../tools/oracle/cases.js';
import { withVtc } from '../../tools/oracle/vtc.js';

const topics = ['basics', 'bindings', 'conditions', 'events', 'hoisting', 'lists', 'markup', 'slots'];
const written = topics.flatMap((topic) => loadCases(join(projectRoot, 'corpus', topic), /\.html$/));
const generated = Array.from({ length: 500 }, (_, seed) => generateCase(seed));

const recordsOf = (cases, ...args) => withVtc(cases, (run) => run(args));
const lastTree = ({ stages }) => stages.findLast(({ rows }) => rows)?.rows ?? [];
const outlineOf = (rows) => rows.map(({ depth, type }) => `${depth} ${type}`);

const rowTypes = {
  [NodeTypes.ROOT]: 'Root',
  [NodeTypes.ELEMENT]: 'Element',
  [NodeTypes.TEXT]: 'Text',
  [NodeTypes.COMMENT]: 'Comment',
  [NodeTypes.INTERPOLATION]: 'Interpolation',
  [NodeTypes.COMPOUND_EXPRESSION]: 'Compound',
  [NodeTypes.IF]: 'If',
  [NodeTypes.IF_BRANCH]: 'IfBranch',
  [NodeTypes.FOR]: 'For',
  [NodeTypes.TEXT_CALL]: 'TextCall',
};

function officialOutline(node, depth = 0) {
  if (typeof node === 'string') return [];
  const inner = node.type === NodeTypes.TEXT_CALL ? [node.content] : (node.branches ?? node.children ?? []);
  return [`${depth} ${rowTypes[node.type]}`, ...inner.flatMap((child) => officialOutline(child, depth + 1))];
}

test("Vue 3's first and last stages have the shape of the official trees", () => {
  // A comment between branches is listed where it was written, and Vue moves it into the next branch.
  const cases = written.filter(({ source }) => !(source.includes('<!--') && source.includes('v-else')));
  recordsOf(cases, 'stages', '--target', 'v3').forEach((record, index) => {
    const { name, source } = cases[index];
    const options = { prefixIdentifiers: true, onError() {}, onWarn() {} };
    assert.deepEqual(outlineOf(record.stages[0].rows), officialOutline(parse(source, options)), name);
    assert.deepEqual(outlineOf(lastTree(record)), officialOutline(compileWithVue3(source, options).ast), name);
  });
});

function officialParserNotes(node) {
  const expressions =
    node.type === NodeTypes.INTERPOLATION ? [node.content] : (node.props ?? []).flatMap(({ arg, exp }) => [arg, exp]);
  const notes = [
    ...(node.type === NodeTypes.ELEMENT ? [`tagType: ${ElementTypes[node.tagType]}`] : []),
    ...expressions.filter(Boolean).map(({ isStatic, content }) => `isStatic: ${isStatic} (${content})`),
  ];
  return [notes, ...(node.children ?? []).flatMap(officialParserNotes)];
}

test("Vue 3's first stage has every tagType and isStatic that the official parser sets", () => {
  const source = '<template v-if="a"><x-y :[k]="v" #head @go.stop="1" /><slot /></template><style></style>';
  const cases = [...written, { name: 'every tagType', kind: 'html', source }];
  recordsOf(cases, 'stages', '--target', 'v3').forEach(({ stages }, index) => {
    const official = parse(cases[index].source, { prefixIdentifiers: true, onError() {}, onWarn() {} });
    const notes = stages[0].rows.map((row) => row.notes.map(({ text }) => text));
    assert.deepEqual(notes, officialParserNotes(official), cases[index].name);
  });
});

function officialFlags(node) {
  const flags = ['static', 'staticRoot', 'staticInFor'].filter((flag) => flag in node);
  const branches = (node.ifConditions ?? []).slice(1).map(({ block }) => block);
  const inner = [...(node.children ?? []), ...Object.values(node.scopedSlots ?? {}), ...branches];
  return [flags.map((flag) => `${flag}: ${node[flag]}`), ...inner.flatMap(officialFlags)];
}

test("Vue 2's stages carry the flags of the official optimizer", () => {
  recordsOf(written, 'stages', '--target', 'v2').forEach((record, index) => {
    const { name, source } = written[index];
    const flags = lastTree(record).map(({ notes }) => notes.map(({ text }) => text));
    assert.deepEqual(flags, officialFlags(vue2Compiler.compile(source).ast), name);
    assert.deepEqual(
      record.stages[0].rows.flatMap(({ notes }) => notes),
      [],
      name,
    );
  });
});

for (const target of ['v2', 'v3']) {
  test(`${target}: every stage of a generated template is a tree`, () => {
    recordsOf(generated, 'stages', '--target', target).forEach(({ status, stages = [] }, index) => {
      assert.notEqual(status, 'crashed', generated[index].source);
      for (const { rows = [] } of stages) {
        assert.ok(
          rows.every(({ depth }, at) => depth <= (rows[at - 1]?.depth ?? -1) + 1),
          generated[index].source,
        );
      }
    });
  });

  test(`${target}: origins lead from an element to the code that names its tag`, () => {
    const source =
      '<template>\r\n  <div>😀<p><b>é</b><hr></p>\r\n    <em v-for="a in b"><i v-if="a"/></em></div>\r\n</template>';
    const [record] = recordsOf([{ kind: 'vue', source }], 'compile', '--target', target, '--origins');
    const functions = [record.render ?? record.code, ...(record.staticRenderFns ?? [])];
    for (const element of ['<b>é</b>', '<hr>', '<i v-if="a"/>', '<em v-for="a in b"><i v-if="a"/></em>']) {
      const [, , index, from, to] = record.origins.find(([start, end]) => source.slice(start, end) === element);
      assert.equal(/(?:_c|VNode|Block)\(['"](\w+)/.exec(functions[index].slice(from, to))[1], /\w+/.exec(element)[0]);
    }
  });
}
