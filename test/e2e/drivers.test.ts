import { fileURLToPath } from 'node:url'
import { afterAll, expect } from 'vitest'
import { test } from './chromium-test'
import { launchThrottlingChromium, openRealTab } from './real-tab'
import { serveBuilt } from './serve-built'

const PAGE = fileURLToPath(new URL('driver-page', import.meta.url))
const site = await serveBuilt(PAGE)
afterAll(site.close)

test.for(['an iframe', 'a popup'])('frames from %s keep time, though its clock began later', async (kind, { page }) => {
  await page.goto(site.url)
  await page.waitForFunction(() => performance.now() > 1500)
  const { dueTicks, behindMs } = await page.evaluate((kind) => {
    const source =
      kind === 'a popup'
        ? open('', '', 'popup')
        : document.body.appendChild(document.createElement('iframe')).contentWindow
    let frames = 0
    return new Promise((resolve) => {
      let behindMs = Infinity
      let simulatedMs = 0
      function frame(deltaMs) {
        simulatedMs += deltaMs
        // The least of many frames, since a busy machine can make any one of them late.
        behindMs = Math.min(behindMs, Math.abs(performance.now() - startMs - simulatedMs))
        if (++frames < 60) return
        const { ticks, droppedTicks } = loop.stats()
        loop.stop()
        resolve({ behindMs, dueTicks: (ticks + droppedTicks) / (simulatedMs * 0.06) })
      }
      const driver = escapement.animationFrameDriver({ source })
      const loop = escapement.createLoop({ step() {}, frame }, { driver, hz: 60, maxStepsPerWake: Infinity })
      const startMs = performance.now()
      loop.start()
    })
  }, kind)
  expect(dueTicks).toBeCloseTo(1, 1)
  expect(behindMs).toBeLessThan(500)
})

test('in a hidden tab the worker wakes loops for each tick, where timeouts come once a second', async ({
  onTestFinished,
}) => {
  const browser = await launchThrottlingChromium()
  onTestFinished(() => browser.close())
  const tab = await openRealTab(browser, site.url)
  await expect.poll(() => tab.evaluate(() => 'escapement' in globalThis)).toBe(true)
  await tab.evaluate(() => {
    globalThis.loops = ['timeoutDriver', 'workerDriver', 'browserDriver'].map((name) =>
      escapement.createLoop({ step() {} }, { driver: escapement[name](), hz: 60 }),
    )
    for (const loop of loops) loop.start()
  })
  await expect.poll(tab.workers).toBe(1)

  await tab.hide()
  const dropped = () => tab.evaluate(() => loops.map((loop) => loop.stats().droppedTicks))
  await expect.poll(async () => (await dropped())[0]).toBeGreaterThan(300)
  // A stall of the machine drops as many ticks from each loop, so the drivers are compared and not timed.
  const [onTimeouts, ...onWorkers] = await dropped()
  expect(Math.max(...onWorkers)).toBeLessThan(onTimeouts / 2)
  expect(await tab.workers()).toBe(2)

  await tab.show()
  await expect.poll(tab.workers).toBe(1)
  await tab.evaluate(() => loops.map((loop) => loop.stop()))
  await expect.poll(tab.workers).toBe(0)
  expect(tab.errors).toEqual([])
})

test.for(["worker-src 'none'", "require-trusted-types-for 'script'"])(
  'under the policy %s, workerDriver ticks on timeouts and tries once',
  async (policy, { page, opened, onTestFinished }) => {
    const strict = await serveBuilt(PAGE, { 'Content-Security-Policy': policy })
    onTestFinished(strict.close)
    await page.goto(strict.url)
    await page.evaluate(() => {
      globalThis.violations = 0
      addEventListener('securitypolicyviolation', () => violations++)
      globalThis.loop = escapement.createLoop({ step() {} }, { driver: escapement.workerDriver(), hz: 60 })
      loop.start()
    })
    await page.waitForFunction(() => loop.stats().ticks > 30 && violations > 0)
    expect([await page.evaluate(() => violations), page.workers()]).toEqual([1, []])
    // The browser's own report of the violation.
    expect(opened.errors.splice(0)).toEqual([expect.stringMatching(/Content Security Policy|TrustedScriptURL/)])
  },
)
