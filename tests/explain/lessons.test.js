// Keeps the figures of docs/hoisting.md true.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { projectRoot } from '../../tools/oracle/cases.js';
import { measure, versions } from '../../tools/runtime/measure.js';
import { recordOf } from '../support/records.js';

const lessonPattern =
  /`corpus\/hoisting\/(?<file>\S+)` costs \*\*(?<v2>\S+)\*\* in Vue 2 and \*\*(?<v3>\S+)\*\* in Vue 3\.\s+```html\s(?<shown>.*?)```/gs;
const folder = join(projectRoot, 'corpus/hoisting');
const course = readFileSync(join(projectRoot, 'docs/hoisting.md'), 'utf8');
const lessons = [...course.matchAll(lessonPattern)].map(({ groups }) => groups);
const asFigure = ({ created, patched }) => `${created}/${patched}`;

test('every template of the course has a lesson', () => {
  assert.deepEqual(
    lessons.map(({ file }) => file),
    readdirSync(folder).sort(),
  );
});

for (const lesson of lessons) {
  test(`vtc and both runtimes give the figures of ${lesson.file}`, async () => {
    const template = readFileSync(join(folder, lesson.file), 'utf8');
    assert.equal(lesson.shown.trim(), template.trim());
    const { cost } = recordOf(['explain'], template);
    const measured = await measure(template, { items: 3, conditions: true });
    for (const version of versions) {
      assert.equal(asFigure(measured[version]), lesson[version], `the ${version} runtime`);
      assert.equal(asFigure(cost[version]), lesson[version], `vtc on ${version}`);
    }
  });
}
