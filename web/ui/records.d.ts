// The parts of vtc's JSON Lines records and of report.json that the pages read.

export interface Position {
  line: number;
  column: number;
  offset: number;
}

export interface Located {
  start: Position;
  end: Position;
}

export interface ByVersion<T> {
  v2: T;
  v3: T;
}

/** A file's text, or a part of it that starts at `start`. */
export interface Source {
  text: string;
  start: Position;
}

export interface FileRecord {
  file: string;
  status?: string;
  reason?: string;
}

export interface Diagnostic extends Located {
  message: string;
}

export interface Compiled {
  render?: string;
  staticRenderFns?: string[];
  code?: string;
  origins?: [start: number, end: number, function: number, codeStart: number, codeEnd: number][];
  errors: Diagnostic[];
  warnings?: Diagnostic[];
  sfcErrors?: Diagnostic[];
}

export interface Cost {
  created: number;
  patched: number;
}

export interface Verdict {
  treatment: 'absent' | 'reused' | 'rebuilt' | 'patched';
  summary: string;
  cost: Cost;
  reason?: Located & { code: string; message: string; source: string };
}

export interface ExplainedNode extends Located, ByVersion<Verdict> {
  tag?: string;
  contentStart?: Position;
  contentEnd?: Position;
  depth: number;
}

export interface Explanation {
  cost: ByVersion<Cost>;
  nodes: ExplainedNode[];
  assumptions: string[];
}

export interface Difference extends Located, ByVersion<string> {
  kind: string;
  at: Located;
}

export interface Fix {
  description: string;
  assumption?: string;
  group?: string;
  edits: (Located & { file: string; text: string })[];
}

export interface Finding extends Located {
  rule: string;
  severity: 'error' | 'warning' | 'info';
  certainty: 'certain' | 'possible';
  message: string;
  vue2?: string;
  vue3?: string;
  related: (Located & { file: string })[];
  fix?: Fix;
}

export interface Audited extends FileRecord {
  findings?: Finding[];
}
