import { runInNewContext } from 'node:vm'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { stableCopy } from './stable-copy'

const data = fc.anything({ withMap: true, withSet: true, withTypedArray: true, withBigInt: true })

test('a copy equals its source whatever came before, and equal data gives the same copy', () => {
  const property = fc.property(data, data, (before, live) => {
    const copy = stableCopy(live, stableCopy(before, undefined))
    expect(copy).toEqual(live)
    expect(stableCopy(live, copy)).toBe(copy)
  })
  fc.assert(property, { seed: 1, numRuns: 500 })
})

test.each([
  ['an array', () => [[1]], (it) => it[0].push(2)],
  ['a key that goes', () => ({ a: undefined }), (it) => delete it.a],
  ['a key named __proto__', () => JSON.parse('{"__proto__":{"a":1}}'), (it) => Object.values(it)[0].a++],
  ['a Map', () => new Map([['a', { n: 1 }]]), (it) => it.get('a').n++],
  ['a Set', () => new Set([1]), (it) => it.add(2)],
  ['a typed array', () => new Float32Array(2), (it) => it.fill(1)],
  ['a Buffer', () => Buffer.alloc(2), (it) => it.fill(1)],
  ['data of another realm', () => runInNewContext('({ a: new Map([[1, []]]) })'), (it) => it.a.get(1).push(1)],
])('a change in place to %s gives a new copy', (_, create, change) => {
  const live = create()
  const copy = stableCopy(live, undefined)
  expect(stableCopy(create(), copy)).toBe(copy)
  change(live)
  expect(stableCopy(live, copy)).not.toBe(copy)
})

test('instances, subclasses and functions are not copied', () => {
  for (const live of [new Date(), new (class Bag extends Map {})(), new DataView(new ArrayBuffer(1)), () => {}]) {
    expect(stableCopy({ live }, undefined).live).toBe(live)
  }
})

test('data with cycles settles, and its changes are seen', () => {
  const nodes = Array.from({ length: 30 }, () => ({ cost: 0, next: [] }))
  for (const node of nodes) node.next.push(...nodes)
  const copy = stableCopy(nodes, undefined)
  expect(stableCopy(nodes, copy)).toBe(copy)
  nodes[20].cost++
  expect(stableCopy(nodes, copy)[20].cost).toBe(1)
})
