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
    await page.locator('aside').getByRole('button', { name }).click()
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
    /**
     * Takes back the last tick of a paused game, does `before`, and returns the hash after a new tick in its place.
     * Step would only go to the old one, so this resumes, and rewinds to it afterwards.
     */
    async stepAgainWith(before: () => Promise<unknown>) {
      const wanted = await tick()
      await this.slide('Rewind', Number(await page.getByLabel('Rewind').inputValue()) - 1)
      await before()
      await page.evaluate((wanted) => {
        const [readout, pause] = ['tick', 'pause'].map((id) => document.getElementById(id) as HTMLElement)
        const observer = new MutationObserver(() => {
          if (Number(readout.textContent) < wanted) return
          observer.disconnect()
          pause.click()
        })
        observer.observe(readout, { childList: true })
      }, wanted)
      // Not by the mouse, so that fingers stay where they are.
      await page.locator('#pause').dispatchEvent('click')
      await expect.poll(tick).toBeGreaterThanOrEqual(wanted)
      await this.slide('Rewind', wanted - (await tick()))
      return text('hash')
    },
    async player() {
      const [x, y] = (await text('player')).split(',').map(Number)
      return { x, y }
    },
    async waitTicks(count: number) {
      const from = await tick()
      await expect.poll(tick).toBeGreaterThanOrEqual(from + count)
    },
    picture: () => page.locator('#stage').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL()),
  }
}

export async function openGame(page: Page, url: string) {
  await page.goto(`${url}?seed=1`)
  const game = gameOn(page)
  await game.waitTicks(5)
  return game
}
