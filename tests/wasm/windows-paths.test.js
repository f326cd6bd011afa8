import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join, win32 } from 'node:path';
import { test } from 'node:test';
import { loadEngine } from '../../web/engine/engine.js';
import { systemHost } from '../../web/npm/command/system-host.js';
import { withWindowsPaths } from '../../web/npm/command/windows-paths.js';
import { readProject, scratchFolder, writeProject } from '../support/project-files.js';
import { packageFolder } from './programs.js';

/** A host that reads paths as Windows does, with `drive` as C: and C:\app as the working folder. */
function windowsHost(drive) {
  const resolve = (path) => win32.resolve('C:\\app', Buffer.from(path).toString());
  const onDisk = (path) => Buffer.from(join(drive, ...resolve(path).split('\\').slice(1)));
  return {
    ...systemHost,
    read: (path, limit) => systemHost.read(onDisk(path), limit),
    list: (folder) => systemHost.list(onDisk(folder)),
    kindOf: (path) => systemHost.kindOf(onDisk(path)),
    realPath: resolve,
    replace: (files) => systemHost.replace(files.map((file) => ({ ...file, path: onDisk(file.path) }))),
    write() {},
  };
}

test('Windows paths reach the files, and the configuration above the working folder', async () => {
  const engine = await loadEngine(readFileSync(join(packageFolder, 'vtc.wasm')));
  const old = '<template><Card><template slot="a">b</template></Card></template>';
  for (const operand of ['.\\src', 'C:\\app\\src\\']) {
    const drive = writeProject(scratchFolder(), {
      'vtc.yaml': 'exclude: [app/src/B.vue]',
      'app/src/A.vue': old,
      'app/src/B.vue': old,
    });
    assert.equal(engine.run(['fix', '--write', '--unsafe', operand], withWindowsPaths(windowsHost(drive))), 0);
    const files = readProject(drive);
    assert.notEqual(files['app/src/A.vue'], old);
    assert.equal(files['app/src/B.vue'], old);
  }
});
