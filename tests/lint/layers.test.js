import assert from 'node:assert/strict';
import { test } from 'node:test';
import { layerFaults } from '../../tools/lint/layers.js';

test('a file may include its own folder, lower layers and system headers', () => {
  const source = '#include <map>\n#include "compilers/v2/ast.h"\n#include "common/js/ast.h"\n';
  assert.deepEqual(layerFaults('compilers/v2/parse/text.cpp', source), []);
});

for (const [path, target, message] of [
  ['compilers/v2/a.h', 'compilers/v3/ast.h', 'compilers/v2 may not include compilers/v3'],
  ['analysis/project/a.h', 'migration/audit/rule.h', 'analysis/project may not include migration/audit'],
  ['common/js/a.h', '../sfc/cut.h', "name ../sfc/cut.h from the project's root"],
]) {
  test(`${path} may not include ${target}`, () => {
    assert.deepEqual(layerFaults(path, `#pragma once\n#include "${target}"\n`), [`${path}:2: ${message}`]);
  });
}

test('a folder in no layer is a fault', () => {
  assert.match(layerFaults('misc/a.cpp', '')[0], /in no layer/);
});
