import { build } from 'vite'
import { expect, onTestFinished } from 'vitest'
import { EXAMPLE } from './multiplayer-processes'

export const buildPage = () => build({ root: EXAMPLE, logLevel: 'warn' })

/** A player in a browser context of their own, which is closed when the test ends. */
export async function visit(browser, url: string, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options })
  onTestFinished(() => context.close())
  const page = await context.newPage()
  page.setDefaultTimeout(60_000)
  // Failed requests are logged as errors, and some of these tests cause them. Only the page's own count.
  const errors: string[] = []
  page.on('pageerror', (error) => errors.push(String(error)))
  page.on('console', (message) => message.text().includes("differs from the host's") && errors.push(message.text()))
  onTestFinished(() => expect(errors).toEqual([]))
  await page.goto(url)

  const status = () => page.textContent('#status')
  return {
    page,
    roomId: () => new URL(page.url()).searchParams.get('room'),
    press: (name: string) => page.getByRole('button', { name }).click(),
    expectNotice: (text: string) => expect.poll(status).toBe(text),
    /** Waits until the table is uncovered and ticking, and gives the player's number and score. */
    async playing() {
      await expect.poll(status).toBe('')
      const tick = () => page.textContent('#server-tick')
      await expect.poll(tick).not.toBe(await tick())
      const [, player, score] = /^Player (\d+) \(you\)(\d+)$/.exec(await page.getByText('(you)').textContent())
      return { player: Number(player), score: Number(score) }
    },
  }
}
