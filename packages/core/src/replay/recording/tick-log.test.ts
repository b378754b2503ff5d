import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ByteReader, ByteWriter } from '../../format/bytes'
import { encodeData } from '../../format/data'
import { TickLog } from './tick-log'

test('a log agrees with a Map, across its chunks and through its bytes', () => {
  const change = fc.record({ gap: fc.integer({ min: -9, max: 12 }), length: fc.nat(1500) })
  const property = fc.property(fc.array(change, { maxLength: 60, size: 'max' }), (changes) => {
    const log = new TickLog()
    let model = []
    let tick = 0
    for (const { gap, length } of changes) {
      tick = Math.max(0, tick + gap)
      log.truncate(tick)
      log.append(tick, 'x'.repeat(length))
      model = [...model.filter(([at]) => at < tick), [tick, 'x'.repeat(length)]]
    }
    const out = new ByteWriter()
    log.write(out)
    expect(String(out.finish())).toBe(String(encodeData(new Map(model))))
    const read = TickLog.read(new ByteReader(out.finish()), () => true)
    for (let at = 0; at <= tick + 1; at++) {
      expect(read.atOrBefore(at)?.value).toBe(model.findLast(([other]) => other <= at)?.[1])
      expect(log.before(at).latest?.tick).toBe(model.findLast(([other]) => other < at)?.[0])
    }
  })
  fc.assert(property, { seed: 6, numRuns: 60 })
})
