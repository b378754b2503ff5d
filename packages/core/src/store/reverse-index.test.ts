import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SlotSpace } from '../slots/slot-space'
import { ReverseIndex } from './reverse-index'

test('leadsTo agrees with a plain climb, in any forest', () => {
  const slot = fc.integer({ min: 1, max: 12 })
  const property = fc.property(fc.array(fc.tuple(slot, slot), { maxLength: 80, size: 'max' }), (moves) => {
    const links = new ReverseIndex(new SlotSpace(12))
    const climb = (at, ancestor) => at === ancestor || (at !== 0 && climb(links.target[at], ancestor))
    for (const [child, parent] of moves) {
      const cycle = climb(parent, child)
      expect(links.leadsTo(parent, child)).toBe(cycle)
      links.point(child, cycle ? 0 : parent)
    }
  })
  fc.assert(property, { seed: 3, numRuns: 300 })
})

test('hanging a small tree on a deep chain does not climb the chain', () => {
  const links = new ReverseIndex(new SlotSpace(1002))
  for (let slot = 2; slot <= 1000; slot++) links.point(slot, slot - 1)
  links.point(1002, 1001)
  let reads = 0
  links.target = new Proxy(links.target, { get: (target, key) => ++reads && target[key] })
  expect(links.leadsTo(1000, 1001)).toBe(false)
  expect(reads).toBeLessThan(10)
})
