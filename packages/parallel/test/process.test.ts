import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { bundle, workerSource } from './rig'

function runProgram(how) {
  const folder = mkdtempSync(join(tmpdir(), 'escapement-parallel-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  writeFileSync(join(folder, 'program.cjs'), bundle('program.ts'))
  writeFileSync(join(folder, 'worker.cjs'), workerSource)
  const options = { cwd: folder, encoding: 'utf8', timeout: 55_000 }
  return execFileSync(process.execPath, ['--expose-gc', 'program.cjs', 'worker.cjs', how], options)
}

test.each([
  ['waits for its pool', 'await'],
  ['never yields', 'sync'],
])('a program that %s gets its workers, and ends without closing them', (_, how) => {
  expect(runProgram(how)).toBe('split\n')
})

test('workers do not keep the memory of 300 worlds that have gone, which is 900 MB', () => {
  expect(Number.parseFloat(runProgram('turnover'))).toBeLessThan(450)
})
