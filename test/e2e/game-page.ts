import { fileURLToPath } from 'node:url'
import type { Page } from 'playwright-core'
import { expect } from 'vitest'

export const EXAMPLE = fileURLToPath(new URL('../../examples/browser', import.meta.url))

/** The browser example as a player sees it. Tests learn everything from the page: the game has no hooks for them. */
export function gameOn(page: Page) {
  const text = async (id: string) => (await page.locator(`#${id}`).textContent()) ?? ''
  const tick = async () => Number(await text('tick'))
  /** Waits until a frame has shown whatever was just done. */
  const redrawn = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))

  async function press(name: string) {
    await page.getByRole('button', { name }).click()
    await redrawn()
  }

  return {
    text,
    tick,
    redrawn,
    press,
    async slide(label: string, value: number) {
      await page.getByLabel(label).fill(String(value))
      await page.getByLabel(label).blur()
      await redrawn()
    },
    async player() {
      const [x, y] = (await text('player')).split(',').map(Number)
      return { x, y }
    },
    async waitTicks(count: number) {
      const from = await tick()
      await expect.poll(tick).toBeGreaterThanOrEqual(from + count)
    },
    picture: (id = 'stage') => page.locator(`#${id}`).evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL()),
  }
}
