// Checks a TypeScript module against the declarations of one version's pinned libraries.
import { join } from 'node:path';
import ts from 'typescript';
import { runtimeFolder } from '../../tools/apps/libraries.js';

/** The messages of the module's own errors. */
export function typeErrors(source, version) {
  const file = join(runtimeFolder(version), 'checked.ts');
  const options = {
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    lib: ['lib.es2015.d.ts'],
    types: [],
    skipLibCheck: true,
  };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  // Vue's own declarations are large, and say nothing of these libraries' names.
  host.readFile = (name) =>
    name === file ? source : /node_modules\/@?vue\//.test(name) && name.endsWith('.ts') ? '' : readFile(name);
  const program = ts.createProgram([file], options, host);
  return program
    .getSemanticDiagnostics(program.getSourceFile(file))
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' '));
}
