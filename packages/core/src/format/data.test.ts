import { runInNewContext } from 'node:vm'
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

test('plain data from another realm, as in Jest, is written like any other', () => {
  const source = '({ map: new Map([[1, new Set([[2]])]]), floats: Float32Array.of(NaN, 1), bytes: Uint8Array.of(3) })'
  const bytes = encodeData(runInNewContext(source))
  expect(bytes).toEqual(encodeData(new Function(`return ${source}`)()))
  expect(decodeData(bytes).map.get(1)).toStrictEqual(new Set([[2]]))
  for (const other of [
    'new (class Map extends globalThis.Map {})()',
    'new Date()',
    'new WeakMap()',
    'new (class Set {})()',
  ]) {
    expect(() => encodeData(runInNewContext(other))).toThrow('not plain data')
  }
})

test('keys that look alike, or are written with the same bytes, stay apart', () => {
  const keys = ['axb', 'ayb', '', 'toString', '\u0081', '\u0081\u0001', '\u0081\u0001\u0001', 'k'.repeat(200)]
  const records = [...keys, ...keys].map((key, i) => ({ [key]: i }))
  expect(decodeData(encodeData(records))).toStrictEqual(records)
})

test('an object may have any number of keys', () => {
  for (const length of [63, 64, 9000]) {
    const record = Object.fromEntries(Array.from({ length }, (_, i) => [`k${i}`, { i }]))
    expect(decodeData(encodeData([record, 1]))).toStrictEqual([record, 1])
  }
})
