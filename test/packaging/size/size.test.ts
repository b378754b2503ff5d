import { expect, inject, test } from 'vitest'
import { BUNDLES, measure } from './bundles'

const { project } = inject('installation')

test.each(BUNDLES.filter(({ limit }) => limit))('$name: within $limit bytes, gzipped', async (bundle) => {
  expect((await measure(bundle, project)).gzipped).toBeLessThanOrEqual(bundle.limit)
})
