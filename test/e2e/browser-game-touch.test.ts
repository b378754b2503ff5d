import { afterAll, describe, expect } from 'vitest'
import { test } from './chromium-test'
import { EXAMPLE, openGame } from './game-page'
import { serveBuilt } from './serve-built'

const site = await serveBuilt(EXAMPLE)
afterAll(site.close)

async function openOnPhone(page, viewport) {
  await page.setViewportSize(viewport)
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 2 })
  const game = await openGame(page, site.url)
  /** A point of an element, as shares of its width and height. */
  async function pointOn(id, across = 0.5, down = 0.5) {
    const { x, y, width, height } = await page.locator(`#${id}`).boundingBox()
    return { x: x + across * width, y: y + down * height }
  }
  const touch = (type, ...points) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((point, id) => ({ ...point, id })) })
  return { game, pointOn, touch }
}

describe.each([
  { width: 390, height: 844 },
  { width: 844, height: 390 },
])('on a phone of $width×$height', (viewport) => {
  test('the whole game is on the screen, its signs can be read and the controls hit', async ({ page }) => {
    await openOnPhone(page, viewport)
    for (const id of ['stage', 'score', 'hints', 'door', 'flash']) {
      const { x, y, width, height } = await page.locator(`#${id}`).boundingBox()
      expect(Math.min(x, y, viewport.width - x - width, viewport.height - y - height), id).toBeGreaterThanOrEqual(0)
      expect(height, id).toBeGreaterThanOrEqual(16)
    }
    for (const control of await page.locator(':is(main, aside) :is(button, select, input)').all()) {
      const { width, height } = await control.boundingBox()
      expect(Math.min(width, height), await control.getAttribute('id')).toBeGreaterThanOrEqual(44)
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width)
  })

  test('the lantern flies to a finger, and follows it through the door', async ({ page }) => {
    const { game, pointOn, touch } = await openOnPhone(page, viewport)
    await touch('touchStart', await pointOn('stage', 0.25, 0.6))
    const gap = async ({ x, y }) => Math.hypot(x - 240, y - 432)
    await expect.poll(() => game.player().then(gap)).toBeLessThan(30)
    await touch('touchMove', await pointOn('stage', 0.93, 0.5))
    await expect.poll(() => game.text('place')).toContain('grotto')
    await expect.poll(() => game.text('door')).toBe('‹ meadow')
  })
})

test('a second finger on Flash flashes', async ({ page }) => {
  const { game, pointOn, touch } = await openOnPhone(page, { width: 390, height: 844 })
  await game.press('Pause')
  const steering = await pointOn('stage', 0.25, 0.6)
  await touch('touchStart', steering)
  await page.locator('#step').dispatchEvent('click')
  await game.redrawn()
  const without = await game.text('hash')
  expect(await game.stepAgainWith(async () => {})).toBe(without)
  expect(await game.stepAgainWith(async () => touch('touchStart', steering, await pointOn('flash')))).not.toBe(without)
})
