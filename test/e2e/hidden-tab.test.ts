import { afterAll, expect } from 'vitest'
import { test } from './chromium-test'
import { EXAMPLE } from './game-page'
import { openRealTab } from './real-tab'
import { serveBuilt } from './serve-built'

const site = await serveBuilt(EXAMPLE)
afterAll(site.close)

test('a hidden tab ticks on timers, and comes back to frames without a burst', async ({ browser, onTestFinished }) => {
  const tab = await openRealTab(browser, site.url)
  onTestFinished(tab.close)
  const tick = () => tab.evaluate(() => Number(document.getElementById('tick')?.textContent))
  await expect.poll(tick).toBeGreaterThan(5)

  await tab.hide()
  await expect.poll(() => tab.evaluate(() => document.hidden)).toBe(true)
  await tab.evaluate(() => {
    requestAnimationFrame(() => {
      globalThis.gotFrame = true
    })
  })
  await expect.poll(tick).toBeGreaterThan((await tick()) + 30)
  expect(await tab.evaluate(() => globalThis.gotFrame)).toBeUndefined()

  // After some minutes a browser holds a hidden tab's timers back. Here none fires again, and a second's ticks pile up.
  await tab.evaluate(() => {
    globalThis.setTimeout = () => {
      globalThis.silentSinceMs ??= performance.now()
    }
  })
  await expect.poll(() => tab.evaluate(() => performance.now() - globalThis.silentSinceMs)).toBeGreaterThan(1000)
  const lastHidden = await tick()
  await tab.evaluate(() => {
    const readout = document.getElementById('tick')
    new MutationObserver(() => {
      globalThis.firstVisible ??= Number(readout.textContent)
    }).observe(readout, { childList: true })
  })

  await tab.show()
  await expect.poll(tick).toBeGreaterThan(lastHidden + 30)
  expect(await tab.evaluate(() => globalThis.firstVisible)).toBe(lastHidden + 1)
  expect(await tab.evaluate(() => globalThis.gotFrame)).toBe(true)
  expect(tab.errors).toEqual([])
})
