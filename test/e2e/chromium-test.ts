import type { Browser, Page } from 'playwright-core'
import { test as base, expect } from 'vitest'
import { launchChromium, openPage } from './chromium'

/** A test with a fresh page. It fails if anything is left in `errors` at its end. */
export const test = base.extend<{ browser: Browser; opened: Awaited<ReturnType<typeof openPage>>; page: Page }>({
  browser: [
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern
    async ({}, use) => {
      const browser = await launchChromium()
      await use(browser)
      await browser.close()
    },
    { scope: 'file' },
  ],
  async opened({ browser }, use) {
    const opened = await openPage(browser)
    await use(opened)
    await opened.page.close()
    expect(opened.errors).toEqual([])
  },
  page: ({ opened }, use) => use(opened.page),
})
