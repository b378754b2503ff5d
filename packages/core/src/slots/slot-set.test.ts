import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SlotSet } from './slot-set'
import { Block, SlotSpace } from './slot-space'

const step = fc.record({
  verb: fc.constantFrom('flip', 'flip', 'flip', 'time', 'now', 'version', 'watch', 'unwatch'),
  which: fc.nat(1),
  slot: fc.constantFrom(1, 2, 40, 1023, 1024, 2050),
})

test('a change shows to all who took the time or began to watch before it, however many came just before', () => {
  const property = fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
    const space = new SlotSpace(3000, [])
    const sets = [new SlotSet(space), new SlotSet(space)]
    const versions = [[], []]
    const times = []
    const stops = []
    let touched = []
    for (const { verb, which, slot } of steps) {
      const set = sets[which]
      if (verb === 'time' || verb === 'now') times.push(space[verb]())
      else if (verb === 'version') versions[which].push(set.version())
      else if (verb === 'watch') stops[which] ??= set.watch({ touch: (at) => touched.push(at) })
      else if (verb === 'unwatch') stops[which] = stops[which]?.()
      else {
        touched = []
        set.flip(slot)
        const earliest = Math.min(set.stamp, set.stamps[slot >> Block.Shift])
        expect(times.filter((time) => earliest <= time || !space.hasMovedSince(time))).toEqual([])
        expect(versions[which]).not.toContain(set.stamp)
        expect(touched).toEqual(stops[which] ? [slot] : [])
      }
    }
  })
  fc.assert(property, { seed: 25, numRuns: 300 })
})
