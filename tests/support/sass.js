// Compiles an application's Sass against the pinned packages, as its bundler would.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Logger, compileString } from 'sass';
import { runtimeFolder } from '../../tools/apps/libraries.js';

/** The files with plain CSS in each `<style lang="scss">`, and the packages' stylesheets that it imports inlined. */
export function withCompiledSass(files, version) {
  const inPackages = (request) => join(runtimeFolder(version), 'node_modules', request.replace(/^~/, ''));
  const importers = [{ findFileUrl: (request) => pathToFileURL(inPackages(request)) }];
  const compile = (source) =>
    compileString(source, { importers, logger: Logger.silent, charset: false }).css.replace(
      /@import ["'](.+?)["'];/g,
      (_, request) => readFileSync(inPackages(request), 'utf8'),
    );
  const compiled = (text) =>
    text.replace(
      /<style lang="scss"(.*?)>(.*?)<\/style>/gs,
      (_, attributes, source) => `<style${attributes}>${compile(source)}</style>`,
    );
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [name, compiled(text)]));
}
