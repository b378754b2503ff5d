import { fileURLToPath } from 'node:url'
import type { Page } from 'playwright-core'

export const TOPPLE = fileURLToPath(new URL('../../examples/react-three', import.meta.url))

/** Runs in the page. three.js tells its developer tools of each scene and renderer, so the game needs no back door. */
function observeThree() {
  const observed = []
  const tools = new EventTarget()
  let framesWithSparks = 0
  tools.addEventListener('observe', ({ detail }) => {
    observed.push(detail)
    if (detail.isScene) detail.onAfterRender = () => named('sparks')[0]?.count > 0 && framesWithSparks++
  })
  const named = (name) =>
    observed.filter((it) => it.isScene).flatMap((scene) => scene.getObjectsByProperty('name', name))

  function readScene() {
    const [crates] = named('crates')
    const { info } = observed.findLast((it) => it.isWebGLRenderer) ?? {}
    return {
      marbles: named('marble').length,
      gems: named('gem').length,
      crates: crates?.count,
      sparks: named('sparks')[0]?.count,
      framesWithSparks,
      geometries: info?.memory.geometries,
      gemCorners: [...new Set(named('gem').map(({ geometry }) => geometry.attributes.position.count))],
      textured: Boolean(crates?.material.map),
      marble: named('marble')[0]?.position.toArray(),
      cratePlaces: Array.from({ length: crates?.count ?? 0 }, (_, i) => [
        ...crates.instanceMatrix.array.subarray(i * 16 + 12, i * 16 + 15),
      ]),
    }
  }
  Object.assign(window, { __THREE_DEVTOOLS__: tools, readScene })
}

/** Opens the 3D example in a small window, since its pictures are drawn in software. */
export async function openTopple(page: Page, url: string) {
  await page.setViewportSize({ width: 390, height: 480 })
  await page.addInitScript(observeThree)
  await page.goto(url, { waitUntil: 'domcontentloaded' })
  const button = (name: string) => page.getByRole('button', { name, exact: true })
  const text = (id: string) => page.locator(`#${id}`).textContent()
  return {
    text,
    scene: () => page.evaluate(() => window.readScene()),
    seconds: async () => Number.parseInt(await text('time'), 10),
    press: (name: string) => button(name).click(),
    heading: (name: string) => page.getByRole('heading', { name }).waitFor(),
  }
}
