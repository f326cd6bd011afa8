// All that a sandbox needs in order to run a template. Making it runs nothing.
import { assetsOf, elementsIn } from './assets.js';
import { linkVue2, linkVue3, withoutBlocks } from './linking.js';
import { makeUpData } from './made-up-data.js';
import { parseBody } from './syntax.js';

/** @import { CompiledTemplate, Plan, Program, Scenario } from './runtime.js' */
/** @import { Version } from '../ui/versions.js' */

/** @param {CompiledTemplate} compiled */
export function programsOf({ v2, v2NoStaticTrees, v3, v3NoHoisting }) {
  const elements = elementsIn(parseBody(v3NoHoisting ?? v3 ?? ''));
  /** @type {(version: Version, functions: string[]) => Program} */
  const programOf = (version, functions) => ({ version, functions, ...assetsOf(functions.map(parseBody), elements) });
  /** @type {Record<string, Program>} */
  const programs = {};
  if (v2) programs.v2 = programOf('v2', linkVue2(v2));
  if (v3) programs.v3 = programOf('v3', linkVue3(v3));
  if (v2NoStaticTrees) programs.v2NoStaticTrees = programOf('v2', linkVue2(v2NoStaticTrees));
  if (v3NoHoisting) {
    const program = programOf('v3', linkVue3(v3NoHoisting));
    programs.v3NoHoisting = program;
    programs.v3NoBlocks = { ...program, functions: program.functions.map(withoutBlocks) };
  }
  return programs;
}

/** @type {(programs: Program[], scenario: Scenario) => Omit<Plan, 'programs'>} */
export function dataFor(programs, scenario) {
  return makeUpData(
    programs.flatMap(({ functions }) => functions.map(parseBody)),
    scenario,
  );
}

/** @type {(compiled: CompiledTemplate, scenario: Scenario) => Plan} */
export function planOf(compiled, scenario) {
  const programs = programsOf(compiled);
  return { programs, ...dataFor([programs.v2, programs.v3].filter(Boolean), scenario) };
}
