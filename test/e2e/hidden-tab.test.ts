import { afterAll, expect } from 'vitest'
import { test } from './chromium-test'
import { EXAMPLE } from './game-page'
import { openRealTab } from './real-tab'
import { serveBuilt } from './serve-built'

const site = await serveBuilt(EXAMPLE)
afterAll(site.close)

test('the game ticks in a hidden tab with no frames and no timeouts, and comes back to frames', async ({
  browser,
  onTestFinished,
}) => {
  const tab = await openRealTab(browser, site.url)
  onTestFinished(tab.close)
  const tick = () => tab.evaluate(() => Number(document.getElementById('tick')?.textContent))
  await expect.poll(tick).toBeGreaterThan(5)

  await tab.hide()
  await expect.poll(() => tab.evaluate(() => document.hidden)).toBe(true)
  // After some minutes a browser holds a hidden tab's timers back for a minute. Here none fires again.
  await tab.evaluate(() => {
    globalThis.setTimeout = () => {}
    requestAnimationFrame(() => {
      globalThis.gotFrame = true
    })
  })
  await expect.poll(tick).toBeGreaterThan((await tick()) + 60)
  expect(await tab.evaluate(() => globalThis.gotFrame)).toBeUndefined()

  await tab.show()
  await expect.poll(tab.workers).toBe(0)
  await expect.poll(tick).toBeGreaterThan((await tick()) + 30)
  expect(await tab.evaluate(() => globalThis.gotFrame)).toBe(true)
  expect(tab.errors).toEqual([])
})
