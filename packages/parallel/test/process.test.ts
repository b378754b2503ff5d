import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { bundle, workerSource } from './rig'

test.each([
  ['waits for its pool', 'await'],
  ['never yields', 'sync'],
])('a program that %s gets its workers, and ends without closing them', (_, how) => {
  const folder = mkdtempSync(join(tmpdir(), 'escapement-parallel-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  writeFileSync(join(folder, 'program.cjs'), bundle('program.ts'))
  writeFileSync(join(folder, 'worker.cjs'), workerSource)
  const options = { cwd: folder, encoding: 'utf8', timeout: 25_000 }
  expect(execFileSync(process.execPath, ['program.cjs', 'worker.cjs', how], options)).toBe('split\n')
})
