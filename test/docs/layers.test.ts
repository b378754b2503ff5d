import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { LAYERS } from '../../.dependency-cruiser.js'
import { root } from '../workspace'

test('the architecture page shows the layers that the lint rule holds core to', () => {
  const [, section] = readFileSync(join(root, 'docs/architecture.md'), 'utf8').split(/^## (?:Layers|What is ours)/m)
  const shown = [...section.matchAll(/^\| (`.*?) +\|/gm)].map(([, cell]) => cell.replaceAll('`', '').split(', '))
  expect(shown.reverse()).toEqual(LAYERS['packages/core/src'])
})
