// Installs, builds and serves a copy of an application of tests/samples, with the commands that its user would type.
import assert from 'node:assert/strict';
import { exec } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { withServedPage } from './browser.js';
import { project } from './run-vtc.js';

// The samples have no lock file, since vtc decides what the second install is. This day pins both.
const registryDay = '2026-12-27';

const contentTypes = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** Any path that is no file gets the page, as a router in history mode needs. */
async function serve(folder) {
  const server = createServer((request, response) => {
    const asked = join(folder, new URL(request.url, 'http://127.0.0.1').pathname);
    const path = existsSync(asked) && statSync(asked).isFile() ? asked : join(folder, 'index.html');
    response.setHeader('content-type', contentTypes[extname(path)] ?? 'application/octet-stream');
    response.end(readFileSync(path));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

export function sampleApplication(name) {
  const copy = project();
  cpSync(fileURLToPath(new URL(`../samples/${name}`, import.meta.url)), copy.folder, { recursive: true });
  const env = {
    ...process.env,
    npm_config_before: registryDay,
    npm_config_prefer_offline: 'true',
    npm_config_ignore_scripts: 'true',
    npm_config_audit: 'false',
    npm_config_fund: 'false',
  };
  return {
    ...copy,
    async shell(command) {
      await promisify(exec)(command, { cwd: copy.folder, env, maxBuffer: 2 ** 26 }).catch((error) =>
        assert.fail(`${command}\n${error.stdout.slice(-4000)}\n${error.stderr.slice(-4000)}`),
      );
    },
    /** Runs `walk` on the last build. */
    async visit(walk) {
      const server = await serve(join(copy.folder, 'dist'));
      try {
        await withServedPage(`http://127.0.0.1:${server.address().port}`, walk);
      } finally {
        server.close();
      }
    },
    installedVue: () => JSON.parse(readFileSync(join(copy.folder, 'node_modules/vue/package.json'), 'utf8')).version,
  };
}
