// What passes between the page that prepares a template and the sandbox that runs it.
import type { Version } from '../ui/versions.js';

export type Json = null | boolean | number | string | Json[] | { [name: string]: Json };
export type JsonObject = { [name: string]: Json };

export interface Vue2Code {
  render: string;
  staticRenderFns: string[];
}

/** A template as the compilers give it. Vue 3's is in function mode. A version that rejects it is left out. */
export interface CompiledTemplate {
  v2?: Vue2Code;
  v2NoStaticTrees?: Vue2Code;
  v3?: string;
  v3NoHoisting?: string;
}

export interface Scenario {
  items: number;
  conditions: boolean;
}

/** What a template needs to be registered. */
export interface Assets {
  components: Record<string, { props: string[]; emits: string[] }>;
  directives: string[];
}

export interface Program extends Assets {
  version: Version;
  /** The bodies of functions. Vue 2: the render function, then the static ones. Vue 3: one that returns it. */
  functions: string[];
}

/** The steps to a value of the data: a member's name, `[]` for every item, or `()` for what a function returns. */
export type Path = string[];

export interface Plan {
  programs: Record<string, Program>;
  data: JsonObject;
  /** The values that each update changes. */
  changing: Path[];
}

/** Copies of one program's component, on one reactive state. */
export interface Stage {
  container: HTMLElement;
  changedValues: number;
  /** How often a stub has rendered. */
  stubRenders(): number;
  /** Mounts or unmounts copies until there are so many. */
  show(copies: number): Promise<void>;
  /** Changes the values, and renders again, once. */
  update(): Promise<void>;
  /** Throws what the runtime has caught. */
  check(): void;
  close(): void;
}

export interface Timing<Value = number> {
  mount: Value;
  update: Value;
}

export interface Rendered {
  elements: number;
  components: number;
  /** Of its elements' names and its text. */
  digest: number;
  /** How many values of the data each update changes. */
  changedValues: number;
}

export type Samples = Record<string, Timing<number[]> & { rendered: Rendered }>;

/** The time after a change over the time before it, with the interval that the rounds allow. */
export interface Ratio {
  ratio: number;
  low: number;
  high: number;
  verdict: 'faster' | 'slower' | 'no difference';
}

export type EffectName = 'vue3' | 'staticTrees' | 'hoisting' | 'blocks';

export interface Measurement {
  status: 'measured' | 'failed' | 'skipped';
  reason?: string;
  rounds?: number;
  v2?: Timing;
  v3?: Timing;
  ablations?: Record<string, Timing>;
  spread?: Record<string, Timing>;
  effects?: Partial<Record<EffectName, Timing<Ratio> & { sameCode: boolean }>>;
  rendered?: Partial<Record<Version, Pick<Rendered, 'elements' | 'components'>>>;
  rendersAlike?: boolean;
  changedValues?: number;
}

/** The scripts that a sandbox loads. */
export interface GuestScripts {
  vue2: string;
  vue3: string;
  harness: string;
}
