import { afterAll, expect } from 'vitest'
import { manualDriver } from '../../packages/scheduler/dist/index.js'
import { nodeDriver } from '../../packages/scheduler/dist/node.js'
import { test } from './chromium-test'
import { press, SEEDED_PAGE } from './seeded-page/press'
import { seededRun, TICKS } from './seeded-page/seeded-run'
import { serveBuilt } from './serve-built'

const site = await serveBuilt(SEEDED_PAGE)
afterAll(site.close)

function runManually(seed?: number) {
  const driver = manualDriver()
  const run = seededRun(driver, seed)
  driver.advance(60_000)
  return run
}

test("one seeded run ends on one hash on the manual driver, the Node driver and Chromium's frames", async ({
  page,
}) => {
  const expected = await runManually()
  expect(expected).toMatchObject({ tick: TICKS, room: 'grotto' })
  expect((await runManually(8)).hash).not.toBe(expected.hash)

  expect(await seededRun(nodeDriver())).toEqual(expected)
  await page.goto(site.url)
  expect(await press(page, 'Run on animation frames')).toEqual(expected)
  expect(await press(page, 'Run on timeouts')).toEqual(expected)
})
