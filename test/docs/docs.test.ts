import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, assert, describe, expect, test, vi } from 'vitest'
import { brokenLinks } from './links'
import { readPages } from './pages'
import { bundle, run } from './run'
import { findSamples } from './samples'
import { typeChecker } from './type-check'

const pages = readPages().map((page) => ({ page, ...findSamples(page) }))
const typeErrors = typeChecker(pages.flatMap(({ samples }) => samples))
const scratch = mkdtempSync(join(tmpdir(), 'escapement-docs-'))
afterAll(() => rmSync(scratch, { recursive: true }))

// Not `toEqual([])`, whose message cuts the faults short.
const expectNone = (faults) => assert(faults.length === 0, faults.join('\n'))

test('the README has a program that runs', () => {
  const readme = pages.find(({ page }) => page.path === 'README.md')
  expect(readme?.samples.map(({ runner }) => runner) ?? []).toContain('node')
})

for (const { page, samples, faults } of pages) {
  describe(page.path, () => {
    test('fences follow the conventions', () => expectNone(faults))
    test('links lead somewhere', () => expectNone(brokenLinks(page)))

    for (const sample of samples) test(`${sample.name} type-checks`, () => expectNone(typeErrors(sample)))

    for (const sample of samples.filter(({ runner }) => runner === 'node')) {
      test.concurrent(`${sample.name} runs`, async () => expectNone(await run(sample, scratch)))
    }

    for (const sample of samples.filter(({ runner }) => runner === 'vitest')) {
      describe(sample.name, async () => {
        afterAll(() => void vi.useRealTimers().unstubAllGlobals().restoreAllMocks())
        let bundled: Awaited<ReturnType<typeof bundle>>
        try {
          bundled = await bundle(sample, scratch)
          // The sample's tests join this suite, and Vitest fails a suite that has none.
          describe('as a test file', () => import(bundled.program))
        } catch (error) {
          test('compiles', () => Promise.reject(error))
          return
        }
        test('prints what it says', () => expectNone(bundled.falseClaims()))
      })
    }
  })
}
