import { runInMemory } from '../engine/memory-host.js';
import { errorsOf } from '../ui/diagnostics-view.js';
import { wholeFile } from '../ui/source.js';
import { versions } from '../ui/versions.js';
import { configOf } from './switches.js';

/** @import { Engine } from '../engine/engine.js' */
/** @import { Job } from '../engine/memory-host.js' */
/** @import { Compiled, ExplainedNode } from '../ui/records.js' */
/** @import { Version } from '../ui/versions.js' */
/** @import { State } from './state.js' */

// A file opens with one of its blocks. A `<template>` that has directives is part of a template instead.
const componentOpening = /^<(?:script|style|i18n|docs|template(?:\s+(?:functional|lang=\S+|src=\S+))*\s*>)/i;

/** @param {string} text */
function looksLikeComponent(text) {
  return componentOpening.test(text.replace(/^(?:\s|<!--[^]*?-->)+/, ''));
}

/** Why a command has no result for the text. */
export class NoResult extends Error {}

/** Runs the commands of `vtc` on the text in the editor. Nothing here evaluates that text. */
export class Workbench {
  #engine;
  #config;
  #file;
  /** @type {Map<string, any>} */
  #records = new Map();

  /**
   * @param {Engine} engine
   * @param {State} state
   */
  constructor(engine, { template, input, switched }) {
    this.#engine = engine;
    this.#config = configOf(switched);
    this.source = wholeFile(template);
    this.isComponent = input === 'vue' || (input !== 'html' && looksLikeComponent(template));
    this.#file = this.isComponent ? 'App.vue' : 'template.html';
  }

  /** @type {(command: string, flags?: Job['flags']) => any} The command's JSON Lines record. */
  record(command, flags = {}) {
    const record = this.#recordOrRefusal(command, flags);
    if (record.reason) throw new NoResult(record.reason);
    return record;
  }

  /** @type {(target: Version) => Compiled} */
  compiled(target) {
    return this.record('compile', { target, origins: true });
  }

  /** The versions whose build would stop at this text. */
  rejecting() {
    return versions.filter((version) => errorsOf(this.compiled(version)).length > 0);
  }

  /** @type {(items: number) => ExplainedNode[]} Empty if the text has no template. */
  nodes(items) {
    return this.#recordOrRefusal('explain', { items }).nodes ?? [];
  }

  /** @type {(command: string, flags: Job['flags']) => any} */
  #recordOrRefusal(command, flags) {
    const key = JSON.stringify([command, flags]);
    if (!this.#records.has(key)) {
      const { output, log } = this.#run(command, { ...flags, format: 'jsonl' });
      this.#records.set(key, output ? JSON.parse(output.split('\n', 1)[0]) : { reason: log });
    }
    return this.#records.get(key);
  }

  /** The text with every safe fix applied. */
  fixedText() {
    return this.#run('fix', { write: true }).files[this.#file];
  }

  /** @type {(command: string, flags: Job['flags']) => ReturnType<typeof runInMemory>} */
  #run(command, flags) {
    const files = { [this.#file]: this.source.text };
    return runInMemory(this.#engine, command, { files, flags, config: this.#config });
  }
}
