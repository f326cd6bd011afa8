/** What a command needs from the outside world. The counterpart of app/commands/host.h and app/commands/parsers.h. */

/** Paths stay bytes where they can, since a file's name need not be UTF-8. A string stands for its UTF-8. */
export type Text = Uint8Array | string;
export type FileKind = 'file' | 'folder' | 'link' | 'other';
export type Stream = 'output' | 'log';

export interface Replacement {
  path: Uint8Array;
  oldBytes: Uint8Array;
  newBytes: Uint8Array;
  /** Nothing may have its name yet. */
  isNew: boolean;
}

export interface FlagTable {
  switches: string[];
  withValues: string[];
}

export interface Arguments {
  /** Name and value, in the order given, unknown flags included. */
  flags: [string, string][];
  operands: string[];
}

/** A node of a YAML document. */
export interface Setting {
  kind: 'null' | 'scalar' | 'list' | 'map';
  key?: string;
  text?: string;
  children?: Setting[];
  line?: number;
  column?: number;
}

/**
 * A method fails by throwing a `Failure`; any other exception ends the run.
 * Byte arguments are views of the engine's memory, and last only for the call.
 */
export interface Host {
  /** May give null, without reading, for a file of more than `limit` bytes. */
  read(path: Uint8Array, limit: number): Text | null;
  readStandardInput(limit: number): Text | null;
  /** Links are not followed. */
  list(folder: Uint8Array): { name: Text; kind: FileKind }[];
  /** Follows links. */
  kindOf(path: Uint8Array): FileKind;
  realPath(path: Uint8Array): Text;
  /** Every file or none. */
  replace(files: Replacement[]): void;
  save(path: Uint8Array, bytes: Uint8Array): void;
  write(stream: Stream, bytes: Uint8Array): void;
  isColoured(stream: Stream): boolean;
  isTerminal(stream: Stream): boolean;
  parseArguments(words: string[], table: FlagTable): Arguments;
  parseYaml(text: string): Setting;
}
