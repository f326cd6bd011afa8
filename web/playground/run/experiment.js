// What the Run view would run: the text's code, and the data for it. Nothing here runs it.
import { nameInState, nameInTemplate } from '../../runtime/linking.js';
import { TooLarge } from '../../runtime/made-up-data.js';
import { dataFor, programsOf } from '../../runtime/plan.js';
import { versions } from '../../ui/versions.js';
import { NoResult } from '../workbench.js';

/** @import { CompiledTemplate, JsonObject, Path, Plan } from '../../runtime/runtime.js' */
/** @import { State } from '../state.js' */
/** @import { Workbench } from '../workbench.js' */

const optimisationSwitches = ['v2.optimize', 'v3.hoistStatic', 'v3.cacheHandlers'];
/** The lessons give their figures for a change of this value alone. */
const lessonValue = 'x';

/** @type {(data: JsonObject, rename: (name: string) => string) => JsonObject} */
const renamed = (data, rename) => Object.fromEntries(Object.entries(data).map(([name, each]) => [rename(name), each]));

/**
 * As a production build would compile it. Of the switches, only those count that say how the text is read.
 * @type {(bench: Workbench, switched: string[]) => CompiledTemplate}
 */
function compileVariants(bench, switched) {
  const production = [...switched.filter((id) => id.endsWith('.whitespace')), 'v3.mode', 'v3.comments'];
  const [optimised, plain] = [production, [...production, ...optimisationSwitches]].map((ids) =>
    bench.with({ switched: ids }),
  );
  const rejecting = optimised.rejecting();
  /** @type {(either: Workbench) => any} */
  const vue2Code = (either) => either.compiled('v2');
  return {
    ...(!rejecting.includes('v2') && { v2: vue2Code(optimised), v2NoStaticTrees: vue2Code(plain) }),
    ...(!rejecting.includes('v3') && { v3: optimised.compiled('v3').code, v3NoHoisting: plain.compiled('v3').code }),
  };
}

/** @type {(text: string) => JsonObject} */
function parseData(text) {
  const data = JSON.parse(text.trim());
  if (Object(data) === data && !Array.isArray(data)) return data;
  throw new SyntaxError('it must be an object, as in {"name": "value"}');
}

export class Experiment {
  #programs;
  #madeUp;
  /** @type {JsonObject} By the template's own names. */
  #data = {};
  /** @type {string | undefined} Why the user's data cannot be used. */
  dataFault;

  /**
   * @param {Workbench} bench
   * @param {State} state
   */
  constructor(bench, { switched, items, data, changes, lesson }) {
    try {
      const programs = (this.#programs = programsOf(compileVariants(bench, switched)));
      this.versions = versions.filter((version) => version in programs);
      this.#madeUp = dataFor(
        this.versions.map((version) => programs[version]),
        { items, conditions: true },
      );
    } catch (error) {
      if (error instanceof TooLarge) throw new NoResult(`This cannot run: ${error.message}.`);
      if (error instanceof SyntaxError) throw new NoResult('This cannot run: its code is not plain JavaScript.');
      throw error;
    }
    if (this.versions.length === 0) throw new NoResult('This cannot run: both versions reject it.');

    const madeUpData = renamed(this.#madeUp.data, nameInTemplate);
    this.dataText = data || JSON.stringify(madeUpData, null, 2);
    try {
      this.#data = parseData(this.dataText);
    } catch (error) {
      this.dataFault = /** @type {Error} */ (error).message;
    }
    this.missingNames = Object.keys(madeUpData).filter((name) => !this.dataFault && !Object.hasOwn(this.#data, name));
    /** The names that an update could change by themselves. */
    this.changeable = Object.keys(this.#data).filter((name) => this.#pathsFrom(name).length > 0);
    const wanted = changes || (lesson ? `only ${lessonValue}` : '');
    const isOffered = wanted === 'none' || this.changeable.some((name) => wanted === `only ${name}`);
    /** `shown`, `none`, or `only` and a name. */
    this.changes = isOffered ? wanted : 'shown';
  }

  /** @returns {Plan} */
  plan() {
    const only = /^only (.*)/s.exec(this.changes)?.[1];
    const changing = only ? this.#pathsFrom(only) : this.changes === 'shown' ? this.#madeUp.changing : [];
    return { programs: this.#programs, data: renamed(this.#data, nameInState), changing };
  }

  /** @type {(name: string) => Path[]} The value itself, or those inside it that are shown. */
  #pathsFrom(name) {
    if (['string', 'number'].includes(typeof this.#data[name])) return [[nameInState(name)]];
    return this.#madeUp.changing.filter(([first]) => first === nameInState(name));
  }
}
