// The data that bench/html_report.cpp and app/output/audit/html_report.cpp put into a report.
import type {
  Audited,
  ByVersion,
  Compiled,
  Cost,
  Difference,
  Explanation,
  Position,
  RuleNotes,
  Source,
} from '../ui/records.js';
import type { EffectName, Measurement, Ratio, Timing } from '../runtime/runtime.js';

export interface Figures {
  phases: Record<string, number>;
  megabytesPerSecond: Record<string, number>;
  inputBytes: number;
  outputBytes: number;
}

export interface SummedFigures extends Figures {
  cost: Cost;
  errorCount: number;
}

export interface TemplateEntry extends ByVersion<SummedFigures> {
  file: string;
  differences: Record<string, number>;
  runtime?: Measurement & { updateVerdict?: Ratio['verdict'] };
  /** Its `TemplateRecord`, as JSON in zlib's format in base 64. */
  packed: string;
}

export interface TemplateRecord extends Explanation, ByVersion<Figures & Compiled> {
  file: string;
  source: string;
  sourceStart: Position;
  differences: Difference[];
  runtime?: Measurement;
}

export interface Movement {
  file?: string;
  figure: string;
  unit: 'count' | 'nanoseconds' | 'bytes';
  before: number;
  after: number;
  overflowed?: true;
}

export interface Comparison {
  earlierReport: string;
  sharedTemplates: number;
  totals: Movement[];
  templates: Movement[];
  added: string[];
  removed: string[];
  withOtherCode: string[];
  caveat?: string;
}

export interface Peer {
  name: string;
  megabytesPerSecond: number;
  exactShare?: number;
  ratio?: number;
  lowestRatio?: number;
  highestRatio?: number;
}

export interface EffectTotal extends Ratio {
  templates: number;
  verdicts: Record<Ratio['verdict'], number>;
}

export interface RuntimeTotals {
  browser: string;
  vue: ByVersion<string>;
  changes: 'shown' | 'none';
  templates: Record<Measurement['status'], number>;
  times: Record<string, Timing>;
  effects: Record<EffectName, Timing<EffectTotal>>;
  prediction?: ByVersion<{ rankCorrelation: number; byCounts: { typicalError: number } }>;
}

export interface BenchReport {
  items: number;
  runtime?: RuntimeTotals;
  vtcVersion: string;
  corpus: string[];
  machine: { cores: number; megahertz: number; optimisedBuild: boolean };
  totals: ByVersion<SummedFigures> & {
    differences: Record<string, number>;
    templatesWithDifference: Record<string, number>;
  };
  peers?: Peer[];
  comparison?: Comparison;
  omitted: { file: string; status: string; reason: string }[];
  templates: TemplateEntry[];
}

export interface AuditReport {
  project: string;
  paths: string[];
  /** With these, `vtc fix` sees what the audit saw. */
  fixFlags: string[];
  needsForce: boolean;
  inBaseline: number;
  /** The scripts and stylesheets that were audited and have no record. */
  cleanSources: number;
  rules: Record<string, RuleNotes & { subject: string }>;
  excerpts: { file: string; parts: Source[] }[];
  files: Audited[];
}
