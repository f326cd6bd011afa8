// The data that output/html_page.cpp puts into a report.
import type { Audited, ByVersion, Compiled, Cost, Difference, Explanation, Position } from '../ui/records.js';

export interface Figures {
  phases: Record<string, number>;
  megabytesPerSecond: Record<string, number>;
  inputBytes: number;
  outputBytes: number;
}

export interface TemplateEntry extends Explanation, ByVersion<Figures & Compiled> {
  file: string;
  source: string;
  sourceStart: Position;
  differences: Difference[];
}

export interface Movement {
  file?: string;
  figure: string;
  unit: 'count' | 'nanoseconds' | 'bytes';
  before: number;
  after: number;
}

export interface BenchReport {
  vtcVersion: string;
  corpus: string[];
  machine: { cores: number; megahertz: number; optimisedBuild: boolean };
  totals: ByVersion<Figures & { cost: Cost }> & {
    differences: Record<string, number>;
    templatesWithDifference: Record<string, number>;
  };
  peers?: { name: string; megabytesPerSecond: number; ratio?: number }[];
  comparison?: { earlierReport: string; sharedTemplates: number; totals: Movement[]; templates: Movement[] };
  omitted: { file: string; status: string; reason: string }[];
  templates: TemplateEntry[];
}

export interface AuditReport {
  /** `frames` has the marked lines of each finding. */
  files: (Audited & { frames: string[] })[];
}
