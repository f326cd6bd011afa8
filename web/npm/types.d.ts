// Each function gives the records that the command of its name prints with `--format jsonl`. All are synchronous.
// A fault in a template is part of the result; invalid options throw a TypeError.

export type BindingType =
  | 'data'
  | 'props'
  | 'props-aliased'
  | 'setup-let'
  | 'setup-const'
  | 'setup-reactive-const'
  | 'setup-maybe-ref'
  | 'setup-ref'
  | 'options'
  | 'literal-const';

/** The top-level names of a component's script, as `compileScript` gives them. */
export interface Bindings {
  [name: string]: BindingType | boolean | Record<string, string> | undefined;
  __isScriptSetup?: boolean;
  __propsAliases?: Record<string, string>;
}

/** Vue 2's compiler options. */
export interface Vue2Options {
  whitespace?: 'preserve' | 'condense';
  comments?: boolean;
  optimize?: boolean;
  delimiters?: [string, string];
  preserveWhitespace?: boolean;
  shouldDecodeNewlines?: boolean;
  shouldDecodeNewlinesForHref?: boolean;
  bindings?: Bindings;
}

/** Vue 3's compiler options. The defaults are what a bundler passes. */
export interface Vue3Options {
  mode?: 'module' | 'function';
  prefixIdentifiers?: boolean;
  hoistStatic?: boolean;
  cacheHandlers?: boolean;
  whitespace?: 'preserve' | 'condense';
  comments?: boolean;
  delimiters?: [string, string];
  scopeId?: string;
  slotted?: boolean;
  hmr?: boolean;
  inline?: boolean;
  isTS?: boolean;
  expressionPlugins?: 'typescript'[];
  optimizeImports?: boolean;
  sourceMap?: boolean;
  filename?: string;
  runtimeModuleName?: string;
  runtimeGlobalName?: string;
  /** Globs such as `ion-*`, where Vue takes a function. */
  isCustomElement?: string[];
  bindingMetadata?: Bindings;
}

export interface CompilerOptions {
  v2?: Vue2Options;
  v3?: Vue3Options;
}

export interface TemplateOptions extends CompilerOptions {
  /** A name that ends in `.vue` makes the source a component. By default it is one whole template. */
  filename?: string;
}

/** In UTF-16 units. Lines and columns count from 1, offsets from 0. A byte-order mark does not count. */
export interface Position {
  line: number;
  column: number;
  offset: number;
}

export interface Range {
  start: Position;
  end: Position;
}

/** A file with no inline HTML template is skipped; one past a limit fails. */
export interface NoResult extends Partial<Range> {
  file: string;
  status: 'skipped' | 'failed';
  reason: string;
}

interface Result {
  file: string;
  status?: undefined;
}

export interface Diagnostic extends Range {
  id: string;
  message: string;
  /** Vue 3's number for the same error. */
  vueCode?: number;
}

interface Code extends Result {
  /** There is code even so, as with the official compilers. */
  errors: Diagnostic[];
  warnings: Diagnostic[];
  /** Faults in the blocks of a `.vue` file. */
  sfcErrors: Diagnostic[];
}

export interface Vue2Code extends Code {
  target: 'v2';
  render: string;
  staticRenderFns: string[];
}

export interface Vue3Code extends Code {
  target: 'v3';
  code: string;
  /** With `inline`. */
  preamble?: string;
  /** With `sourceMap`. */
  map?: { version: number; sources: string[]; sourcesContent: string[]; names: string[]; mappings: string };
}

export type Vue2Record = Vue2Code | NoResult;
export type Vue3Record = Vue3Code | NoResult;

/** The code that the official compilers generate, for one version or for both. */
export function compile(source: string, options: TemplateOptions & { target: 'v2' }): Vue2Record;
export function compile(source: string, options: TemplateOptions & { target: 'v3' }): Vue3Record;
export function compile(source: string, options?: TemplateOptions): { v2: Vue2Record; v3: Vue3Record };

/** Its range is an element's start tag, a text or a comment. */
export interface Difference extends Range {
  /** Such as `listener` or `whitespace`. */
  kind: string;
  /** The attribute that differs, or else the node. */
  at: Range;
  /** A phrase that follows "Vue 2". */
  v2: string;
  v3: string;
}

export interface Comparison extends Result {
  differences: Difference[];
  hasErrors: boolean;
}

/** What the two versions make of the same template, node by node. */
export function diff(source: string, options?: TemplateOptions): Comparison | NoResult;

/** The virtual nodes of one re-render. */
export interface Cost {
  created: number;
  patched: number;
  /** A count stopped at `Number.MAX_SAFE_INTEGER`, so its true value is unknown. */
  overflowed?: true;
}

export interface Verdict {
  treatment: 'absent' | 'reused' | 'rebuilt' | 'patched';
  summary: string;
  cost: Cost;
  /** Why the node is not hoisted. */
  reason?: Range & { code: string; message: string; source: string };
}

export interface ExplainedNode extends Range {
  kind: 'element' | 'text';
  tag?: string;
  depth: number;
  v2: Verdict & { static: boolean; staticRoot: boolean; staticInFor: boolean };
  v3: Verdict & {
    cached: boolean;
    stringified: boolean;
    hoistedProps: boolean;
    block: boolean;
    patchFlag: number;
    patchFlags: string[];
    dynamicProps: string[];
    cachedHandlers: string[];
    /** Indices into `nodes`. */
    dynamicChildren: number[];
  };
}

export interface Explanation extends Result {
  cost: { v2: Cost; v3: Cost };
  nodes: ExplainedNode[];
  assumptions: string[];
  errors: { v2: Diagnostic[]; v3: Diagnostic[] };
}

export interface ExplainOptions extends TemplateOptions {
  /** The length of every list; 3 by default. */
  items?: number;
  /** What every `v-if` and `v-else-if` comes to; true by default. */
  conditions?: boolean;
}

/** What each version hoists, why not the rest, and the cost of one re-render. */
export function explain(source: string, options?: ExplainOptions): Explanation | NoResult;

/**
 * Each file's text under its path. The `.vue` and `.html` files are audited; scripts, stylesheets and build
 * configuration tell the rules what the templates' components, filters and directives are.
 */
export type Project = Record<string, string>;

export type Severity = 'error' | 'warning' | 'info';

export interface ProjectOptions extends CompilerOptions {
  rules?: Record<string, Severity | 'off'>;
}

export interface FixDescription {
  description: string;
  safe: boolean;
  /** What must hold for an unsafe fix to keep the behaviour. */
  assumption?: string;
  runsOnVue2: boolean;
}

export interface SuggestedFix extends FixDescription {
  edits: (Range & { file: string; text: string })[];
  /** Fixes that name the same group apply together, and an edit that they share applies once. */
  group?: string;
}

export interface Finding extends Range {
  rule: string;
  severity: Severity;
  certainty: 'certain' | 'possible';
  message: string;
  /** What each version does here. */
  vue2: string;
  vue3: string;
  /** Other places with the same root cause. */
  related: (Range & { file: string })[];
  fix?: SuggestedFix;
  /** Where there is no fix: what to write instead. */
  advice?: string;
}

export interface FileAudit {
  file: string;
  status: 'audited' | 'skipped' | 'failed';
  reason?: string;
  findings: Finding[];
}

/** What breaks or silently changes in Vue 3. `all` adds the findings of severity `info`. */
export function audit(files: Project, options?: ProjectOptions & { all?: boolean }): FileAudit[];

export interface FixOptions extends ProjectOptions {
  /** Also the fixes that rest on an assumption, and those of `info` findings. */
  unsafe?: boolean;
  /** Only the fixes whose result still runs on Vue 2.7. */
  keepVue2?: boolean;
  /** Also where package.json is already on Vue 3, or leaves the version open. */
  force?: boolean;
}

/** Its `findings` are those that are left. */
export interface FileFixes extends FileAudit {
  fixed: (FixDescription & { rule: string; start: Position })[];
  withheld: { rule: string; start: Position; reason: string }[];
  /** A unified diff; empty if the file is unchanged. */
  diff: string;
}

/** Applies the safe fixes to a copy of the project, and gives that copy as `files`. */
export function fix(files: Project, options?: FixOptions): { files: Project; records: FileFixes[] };

export {};
