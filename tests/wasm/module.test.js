import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { loadCorpus, loadEdgeCases } from '../../tools/oracle/cases.js';
import { mainSets } from '../../tools/oracle/option-sets.js';
import { withVtc } from '../../tools/oracle/vtc.js';
import { loadEngine } from '../../web/engine/engine.js';
import { MemoryHost, runInMemory } from '../../web/engine/memory-host.js';
import { readProject, scratchFolder, writeProject } from '../support/project-files.js';
import { packageFolder, programs, run } from './programs.js';

const vtc = await import(join(packageFolder, 'index.js'));

const project = {
  'src/App.vue': `\uFEFF<template>
  <div><Btn @click="save"><template slot="icon">é</template></Btn><p v-for="i in l" v-if="a">{{ i | euro }}</p></div>
</template>
<script>import Btn from '@/Btn.vue'; export default { components: { Btn } }</script>`,
  'src/Btn.vue': `<template><button @click="$emit('click')"><slot name="icon"/></button></template>`,
  'jsconfig.json': '{"compilerOptions": {"paths": {"@/*": ["./src/*"]}}}',
};

function nativeRecords(args, cwd = writeProject(scratchFolder(), project)) {
  const { stdout } = run(programs.native, [...args, '--format', 'jsonl'], { cwd, encoding: 'utf8' });
  return stdout.trim().split('\n').map(JSON.parse);
}

test('compile gives the native records for the whole corpus, under each main option set', () => {
  const cases = [...loadCorpus(), ...loadEdgeCases()];
  withVtc(cases, (runNative) => {
    for (const { target, options } of mainSets) {
      const config = { [target]: options };
      runNative(['compile', '--target', target], config).forEach((record, index) => {
        const { source, name } = cases[index];
        assert.deepEqual(vtc.compile(source, { filename: record.file, target, ...config }), record, name);
      });
    }
  });
});

test('compile gives both versions by default, and a map or a preamble on request', () => {
  const filename = 'src/App.vue';
  const [v2, v3] = nativeRecords(['compile', filename, '--source-map', '--option', 'inline=true']);
  assert.deepEqual(vtc.compile(project[filename], { filename, v3: { sourceMap: true, inline: true } }), { v2, v3 });
  assert.ok(v3.map.mappings && v3.preamble);
});

test('diff and explain give the native records', () => {
  const filename = 'src/App.vue';
  assert.deepEqual([vtc.diff(project[filename], { filename })], nativeRecords(['diff', filename]));
  assert.deepEqual(
    [vtc.explain(project[filename], { filename, items: 7, conditions: false })],
    nativeRecords(['explain', filename, '--items', '7', '--conditions', 'false']),
  );
});

test('audit sees the whole project, as the native command does on disk', () => {
  const records = vtc.audit(project, { all: true });
  assert.deepEqual(records, nativeRecords(['audit', '--all', 'src']));
  assert.deepEqual(
    records[1].findings[0].related.map(({ file }) => file),
    ['src/App.vue'],
  );
  const rules = Object.fromEntries(records.flatMap(({ findings }) => findings.map(({ rule }) => [rule, 'off'])));
  assert.deepEqual(
    vtc.audit(project, { rules }).flatMap(({ findings }) => findings),
    [],
  );
  assert.deepEqual(vtc.audit({}), []);
});

test('fix gives the files that the native command writes, and leaves its argument alone', () => {
  const folder = writeProject(scratchFolder(), project);
  const records = nativeRecords(['fix', '--write', '--unsafe', 'src'], folder);
  assert.deepEqual(vtc.fix(Object.freeze({ ...project }), { unsafe: true }), { files: readProject(folder), records });
  assert.notDeepEqual(readProject(folder), project);
});

test('invalid arguments throw an error that names the cause', () => {
  const misuses = [
    [() => vtc.compile('<p/>', { v3: { hoistStatik: true } }), /^unknown v3 option 'hoistStatik'.*hoistStatic/],
    [() => vtc.compile('<p/>', { target: 'v4' }), /target.*v4/],
    [() => vtc.compile('<p/>', { v3: { isCustomElement: () => true } }), /isCustomElement.*function/],
    [() => vtc.compile(Buffer.from('<p/>')), /string/],
    [() => vtc.audit({ 'a.vue': undefined }), /a\.vue.*string/],
    [() => vtc.audit(project, { rules: { nonsense: 'off' } }), /nonsense/],
  ];
  for (const [misuse, message] of misuses) assert.throws(misuse, { name: 'TypeError', message });
});

test('a source past a limit fails, and the module goes on', () => {
  assert.match(vtc.compile('é'.repeat(2 ** 23 + 1), { target: 'v3' }).reason, /limit of 16 MiB/);
  assert.match(vtc.compile('<b>'.repeat(300), { target: 'v2' }).reason, /limit of 256/);
  assert.deepEqual(vtc.compile('<p/>', { target: 'v2' }).errors, []);
});

test('the engine works again after an exception has cut a run short', async () => {
  const engine = await loadEngine(readFileSync(join(packageFolder, 'vtc.wasm')));
  const job = { files: { 'a.html': '<p/>' } };
  const before = runInMemory(engine, 'compile', job);
  const broken = Object.assign(new MemoryHost(job), { write: () => assert.fail('no room') });
  assert.throws(() => engine.run(['compile'], broken), /no room/);
  assert.deepEqual(runInMemory(engine, 'compile', job), before);
});
