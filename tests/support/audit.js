// Runs vtc's audit and fix commands on projects that are held as file name to content.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { join, resolve } from 'node:path'
import { readProject, scratchFolder, writeProject } from './project-files.js'

const binary = resolve(process.env.VTC ?? 'build/bin/vtc')

/** What the command prints. It may report findings, but not fail. */
export function runVtc(args, cwd) {
  const { status, stdout, stderr } = spawnSync(binary, args, { cwd, encoding: 'utf8', maxBuffer: 2 ** 30 })
  assert.ok(status === 0 || status === 1, `vtc ${args.join(' ')} ended with ${status}: ${stderr}`)
  return stdout
}

export const jsonLines = (text) => text.split('\n').slice(0, -1).map((line) => JSON.parse(line))

/** Every finding under `folder`, those of `info` level too, each with its `file`. */
export function auditFolder(folder) {
  const records = jsonLines(runVtc(['audit', '--all', '--format', 'jsonl', '.'], folder))
  return records.flatMap(({ file, findings = [] }) => findings.map((finding) => ({ ...finding, file: join(file) })))
}

const scratch = scratchFolder()
let projectCount = 0
const newProject = (files) => writeProject(join(scratch, String(projectCount++)), files)

export const auditProject = (files) => auditFolder(newProject(files))

/** The files after `vtc fix --write` with these flags. */
export function fixProject(files, ...flags) {
  const folder = newProject(files)
  runVtc(['fix', '--write', ...flags, '.'], folder)
  return readProject(folder)
}
