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

test('workers do not keep the memory of worlds that have gone', () => {
  // It grows by about 85 MB, and by 290 or more if workers are left to collect when they like.
  expect(Number.parseFloat(runProgram('turnover'))).toBeLessThan(200)
})
