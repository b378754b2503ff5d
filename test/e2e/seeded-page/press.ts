import type { Page } from 'playwright-core'

export const SEEDED_PAGE = import.meta.dirname

/** Presses one of the page's buttons, and gives its result. */
export async function press(page: Page, name: string) {
  await page.getByRole('button', { name }).click()
  return JSON.parse((await page.locator('output:not(:empty)').textContent()) as string)
}
