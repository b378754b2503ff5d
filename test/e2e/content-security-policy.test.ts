import { expect } from 'vitest'
import { test } from './chromium-test'
import { EXAMPLE, gameOn } from './game-page'
import { press, SEEDED_PAGE } from './seeded-page/press'
import { TICKS } from './seeded-page/seeded-run'
import { useEach } from './seeded-page/use-each'
import { useTools } from './seeded-page/use-tools'
import { serveBuilt } from './serve-built'

// No eval, inline code, WebAssembly, workers or requests.
const STRICT = {
  'Content-Security-Policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; require-trusted-types-for 'script'",
}

/** Opens a page, and returns the way to read its violations. Even one that the code catches is among them. */
async function visit(page, site) {
  await page.addInitScript(() => {
    globalThis.violations = []
    addEventListener('securitypolicyviolation', (event) => violations.push(event.effectiveDirective))
  })
  await page.goto(site.url)
  return () => page.evaluate(() => violations)
}

test('the packages run under a strict policy, which is in force', async ({ page, opened, onTestFinished }) => {
  const site = await serveBuilt(SEEDED_PAGE, STRICT)
  onTestFinished(site.close)
  const violations = await visit(page, site)
  expect(await press(page, 'Run on animation frames')).toMatchObject({ tick: TICKS })
  expect(await press(page, 'Run on timeouts')).toMatchObject({ tick: TICKS })
  const results = await press(page, 'Use the replay tools')
  expect(results).toEqual(useTools())
  expect(new Set(results.hashes).size).toBe(1)
  expect(await violations()).toEqual([])
  expect(opened.errors).toEqual([])

  expect(await press(page, 'Compile a string')).toEqual({ threw: expect.stringContaining('EvalError') })
  await expect.poll(violations).not.toEqual([])
  // Chromium logs the refusal that was asked for.
  await page.close()
  opened.errors.length = 0
})

test('each raises no report with generateCode: false, and otherwise just one', async ({
  page,
  opened,
  onTestFinished,
}) => {
  const site = await serveBuilt(SEEDED_PAGE, STRICT)
  onTestFinished(site.close)
  const violations = await visit(page, site)
  expect(await press(page, 'Loop without generated code')).toBe(useEach(true))
  expect(await violations()).toEqual([])
  for (let i = 0; i < 2; i++) expect(await press(page, 'Loop with generated code')).toBe(useEach(true))
  await expect.poll(violations).toHaveLength(1)
  await page.close()
  opened.errors.length = 0
})

test('without the policy, the same page compiles the string', async ({ page, onTestFinished }) => {
  const site = await serveBuilt(SEEDED_PAGE)
  onTestFinished(site.close)
  await page.goto(site.url)
  expect(await press(page, 'Compile a string')).toBe(42)
})

test('the browser example runs, rewinds and saves under that policy', async ({ page, onTestFinished }) => {
  const site = await serveBuilt(EXAMPLE, STRICT)
  onTestFinished(site.close)
  const violations = await visit(page, site)
  const game = gameOn(page)
  await game.waitTicks(60)
  await game.slide('Rewind', -20)
  expect(await game.text('rewind-value')).toBe('-20')
  await Promise.all([page.waitForEvent('download'), game.press('Save replay')])
  expect(await violations()).toEqual([])
})
