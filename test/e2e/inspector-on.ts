import { fileURLToPath } from 'node:url'
import type { Page } from 'playwright-core'

export const VILLAGE = fileURLToPath(new URL('inspector-page', import.meta.url))

/** The inspector as its user finds things in it: by role and name. */
export function inspectorOn(page: Page) {
  const root = page.locator('escapement-inspector')
  const button = (name: string) => root.getByRole('button', { name, exact: true })
  const field = (name: string) => root.getByLabel(name, { exact: true })
  return {
    root,
    button,
    field,
    press: (name: string) => button(name).click(),
    tab: (name: string) => root.getByRole('tab', { name }).click(),
    pick: (name: string) => root.getByRole('treeitem', { name }).click(),
    shows: (text: string | RegExp) => root.getByText(text).first().waitFor(),
    rows: () => root.getByRole('treeitem').locator('.id').allTextContents(),
    async type(name: string, text: string) {
      await field(name).fill(text)
      await field(name).press('Enter')
    },
    async save(name: string) {
      const [download] = await Promise.all([page.waitForEvent('download'), button(name).click()])
      return download.path()
    },
    async choose(name: string, file: string | { name: string; mimeType: string; buffer: Buffer }) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(name).click()])
      await chooser.setFiles(file)
    },
  }
}
