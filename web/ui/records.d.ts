// What the pages read of vtc's JSON Lines records, beyond what the npm package declares.
import type * as api from '../npm/types.js';

export type { Cost, Diagnostic, Difference, Position, Range as Located } from '../npm/types.js';

export interface Fix extends api.SuggestedFix {
  /** Its group, itself included; see `withGroupedFixes`. */
  together?: Fix[];
}

export interface Finding extends api.Finding {
  fix?: Fix;
}

export interface ByVersion<T> {
  v2: T;
  v3: T;
}

/** A file's text, or a part of it that starts at `start`. */
export interface Source {
  text: string;
  start: api.Position;
}

export interface FileRecord {
  file: string;
  status?: string;
  reason?: string;
  /** Where the reason lies. */
  start?: api.Position;
}

/** Either version's code. */
export interface Compiled {
  render?: string;
  staticRenderFns?: string[];
  code?: string;
  origins?: [start: number, end: number, function: number, codeStart: number, codeEnd: number][];
  errors: api.Diagnostic[];
  warnings?: api.Diagnostic[];
  sfcErrors?: api.Diagnostic[];
}

export interface ExplainedNode extends api.ExplainedNode {
  contentStart?: api.Position;
  contentEnd?: api.Position;
}

export interface Explanation extends Pick<api.Explanation, 'cost' | 'assumptions'> {
  nodes: ExplainedNode[];
}

export interface Saving extends ByVersion<number> {
  overflowed?: true;
}

export interface Rewrite extends api.Range {
  title: string;
  edits: Fix['edits'];
  script?: string;
  /** Whether `edits` add `script` too. */
  whole: boolean;
  safe: boolean;
  condition: string;
  assumption?: string;
  /** The part of `assumption` that `vtc explain --assume` can be told. */
  assume: string[];
  /** The renders that it spares a child component, and the cost of one. */
  child?: { renders: ByVersion<number>; cost: ByVersion<api.Cost> };
  costBefore: ByVersion<api.Cost>;
  costAfter: ByVersion<api.Cost>;
  /** In nanoseconds. */
  time: Saving;
}

export interface Advice {
  rewrites: Rewrite[];
  saving: Saving;
  untried: number;
}

export interface Audited extends FileRecord {
  findings?: Finding[];
}

export interface Place extends api.Range {
  file: string;
}

export interface TextEdit extends api.Range {
  text: string;
}

/** What `vtc rules` says of a rule. */
export interface RuleNotes {
  explanation: string;
  advice: string;
}
