import fc from 'fast-check'
import { expect, test } from 'vitest'
import { decodeData, encodeData } from './data'

test('plain data comes back exactly', () => {
  const anything = fc.anything({ withMap: true, withSet: true, stringUnit: 'binary' })
  const examples = [
    -0,
    Number.NaN,
    -(2 ** 53),
    2 ** 53 - 1,
    '\ud800',
    [Float32Array.of(1, -0), Uint16Array.of(9)],
    JSON.parse('{"__proto__":1}'),
  ]
  fc.assert(
    fc.property(anything, (value) => {
      expect(decodeData(encodeData(value))).toStrictEqual(value)
    }),
    { seed: 3, numRuns: 500, examples: examples.map((value) => [value]) },
  )
})

test('a subclass is refused, since it would come back as its base', () => {
  for (const Base of [Array, Map, Set, Float32Array]) {
    class Special extends Base {}
    expect(() => encodeData(new Special())).toThrow(/an instance of Special/)
  }
  expect(decodeData(encodeData(Buffer.of(1)))).toStrictEqual(Uint8Array.of(1))
})
