import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { expectError } from '../../test/kit'
import { anyOf, component, createWorld, f32, not, optional, read } from '..'
import { engineOf } from '../world/access'

const [A, B, C, D] = ['A', 'B', 'C', 'D'].map((name) => component(name, { x: f32 }))

const LISTS = [
  () => [A],
  () => [read(A)],
  () => [not(A)],
  () => [optional(A)],
  () => [optional(read(A))],
  () => [A, B],
  () => [B, A],
  () => [A, not(B)],
  () => [not(A, B)],
  () => [not(A), B],
  () => [anyOf(A, B)],
  () => [anyOf(A), anyOf(B)],
  () => [anyOf(A, B), anyOf(C, D)],
  () => [anyOf(A, B, C), anyOf(D)],
  () => [anyOf(A, B, C, D)],
]

test('a query that is asked for again is the same object, and terms that differ give another', () => {
  const world = createWorld()
  const ask = () => LISTS.map((terms) => world.query(...terms()))
  const first = ask()
  expect(new Set(first).size).toBe(LISTS.length)
  for (const [i, query] of ask().entries()) expect(query).toBe(first[i])
  world.query(component('A', A.schema))
  expectError(() => world.query(A, component('A', A.schema)), 'duplicate-name', /"A"/)
})

test('terms that are asked for again are not worked through again', () => {
  const world = createWorld()
  for (const terms of LISTS) world.query(...terms())
  const workThrough = vi.spyOn(engineOf(world).queries, 'of')
  for (const terms of LISTS) world.query(...terms())
  expect(workThrough).not.toHaveBeenCalled()
})

test('what a query gives or refuses does not depend on what was asked for before', () => {
  const type = fc.constantFrom(A, B, C, component('A', A.schema), undefined)
  const several = fc.array(type, { minLength: 1, maxLength: 2 })
  const term = fc.oneof(
    type,
    type.map(read),
    several.map((types) => not(...types)),
    several.map((types) => anyOf(...types)),
  )
  const filled = () => {
    const world = createWorld({ capacity: 8 })
    for (let bits = 0; bits < 8; bits++) world.spawn(...[A, B, C].filter((_, i) => bits & (1 << i)))
    return world
  }
  const outcome = (world, terms) => {
    try {
      return world.query(...terms).toArray()
    } catch (error) {
      return error.message
    }
  }
  const used = filled()
  const property = fc.property(fc.array(term, { maxLength: 2 }), (terms) => {
    expect(outcome(used, terms)).toEqual(outcome(filled(), terms))
  })
  fc.assert(property, { seed: 25, numRuns: 1000 })
})
