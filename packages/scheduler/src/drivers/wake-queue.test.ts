import fc from 'fast-check'
import { expect, test } from 'vitest'
import { WakeQueue } from './wake-queue'

test('gives the earliest wake, ties in order of arrival, after any adds and removals', () => {
  const changes = fc.array(fc.record({ add: fc.integer({ min: 0, max: 2 }), value: fc.nat(30) }), { size: 'large' })
  fc.assert(
    fc.property(changes, (list) => {
      const queue = new WakeQueue()
      const model = []
      for (const [order, { add, value }] of list.entries()) {
        if (add) {
          model.push({ atMs: value, order, index: -1 })
          queue.add(model.at(-1))
        } else if (model.length > 0) {
          const [entry] = model.splice(value % model.length, 1)
          expect([queue.remove(entry), queue.remove(entry)]).toEqual([true, false])
        }
      }
      for (const entry of model.sort((a, b) => a.atMs - b.atMs)) {
        expect(queue.first).toBe(entry)
        queue.remove(entry)
      }
      expect(queue.first).toBeUndefined()
    }),
    { seed: 20 },
  )
})
