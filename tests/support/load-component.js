// Turns a project's .vue and .js files into live modules in a jsdom window, as each version's bundler plugin would.
import { posix } from 'node:path';
import * as sfc3 from '@vue/compiler-sfc';
import { transformSync } from 'esbuild';
import compiler2 from 'vue-template-compiler';

export class CompileError extends Error {}

function vue2Module(source, options) {
  const { template, script } = compiler2.parseComponent(source);
  const code = script ? sfc3.rewriteDefault(script.content, 'component') : 'const component = {}';
  if (!template) return `${code}\nexport default component`;

  const { render, staticRenderFns } = compiler2.compile(template.content, options);
  // The generated code uses `with`, which a module may not, so it is built at run time.
  const functional = 'functional' in template.attrs;
  const build = (body) =>
    `new Function('h', 'context', ${JSON.stringify(functional ? body.replace('with(this)', 'with(context||this)') : body)})`;
  return `${code}
    component.render = ${build(render)}
    component.staticRenderFns = [${staticRenderFns.map(build).join(', ')}]
    ${functional ? 'component.functional = component._compiled = true' : ''}
    export default component`;
}

// Vue 3 reports most faults, and throws on a few.
function compiled(step) {
  let result;
  try {
    result = step();
  } catch (error) {
    throw new CompileError(error.message);
  }
  // The complaint about `functional` is left out, to see what such a template does when it is mounted.
  const fault = result.errors
    .map((error) => error.message ?? error)
    .find((text) => !text.includes('<template functional>'));
  if (fault) throw new CompileError(fault);
  return result;
}

function vue3Render(source, filename, bindingMetadata) {
  const options = { id: filename, filename, source, transformAssetUrls: false, compilerOptions: { bindingMetadata } };
  return compiled(() => sfc3.compileTemplate(options)).code;
}

function vue3Module(source, filename) {
  const { descriptor } = compiled(() => sfc3.parse(source, { filename }));
  const script =
    descriptor.script || descriptor.scriptSetup
      ? sfc3.compileScript(descriptor, { id: filename, genDefaultAs: 'component' })
      : { content: 'const component = {}' };
  if (!descriptor.template) return `${script.content}\nexport default component`;

  // The cases were recorded without the bindings of data and methods, as for a component that gets them from a mixin.
  const bindings = Object.entries(script.bindings ?? {}).filter(([, type]) => type !== 'data' && type !== 'options');
  const bindingMetadata = Object.fromEntries([...bindings, ['__isScriptSetup', Boolean(descriptor.scriptSetup)]]);
  const render = vue3Render(descriptor.template.content, filename, bindingMetadata);
  return `${script.content}\n${render}\ncomponent.render = render\nexport default component`;
}

/** Returns a function from a file name to that module's exports. `vue` is the window's own copy. */
export function moduleLoader(files, version, window, vue2Options = {}) {
  const loaded = new Map();

  function load(name) {
    if (loaded.has(name)) return loaded.get(name).exports;
    const toModule = version === 2 ? (source) => vue2Module(source, vue2Options) : vue3Module;
    const source = name.endsWith('.vue') ? toModule(files[name], name) : files[name];
    const module = { exports: {} };
    loaded.set(name, module);
    const { code } = transformSync(source, { format: 'cjs', loader: 'ts' });
    window.eval(`(function (module, require) {${code}\n})`)(module, (request) => {
      if (request === 'vue') return window.Vue;
      const path = posix.join(posix.dirname(name), request);
      return load([path, `${path}.js`, `${path}.vue`].find((candidate) => candidate in files));
    });
    return module.exports;
  }

  return load;
}
