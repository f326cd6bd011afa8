// Gives each template on standard input to the native peers, and writes a byte to descriptor 3 if they survive it.
import { writeSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { loadNativeCompilers } from './native-compilers.js';

const compilers = loadNativeCompilers();
for (const source of /** @type {string[]} */ (await json(process.stdin))) {
  for (const { compile } of compilers) compile(source);
  writeSync(3, '.');
}
