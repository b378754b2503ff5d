import * as bitecs from 'bitecs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { A, B, Position } from '../../test/kit'
import { component, createWorld, not, string, system } from '..'

const Named = component('Named', { name: string('Ann') })
const Glow = component('Glow', {}, { transient: true })
const SAVED = [A, B, Position, Named]

/** Each change replaces a living entity, or adds one, so that slots pass to entities with other components. */
function churn(world, changes) {
  for (const [victim, parts] of changes) {
    const living = [...world.query()]
    if (victim < living.length) world.despawn(living[victim])
    if (parts) world.spawn(...parts)
  }
}

const changes = fc.array(fc.tuple(fc.nat(8), fc.option(fc.subarray(SAVED))), { maxLength: 30, size: 'max' })

test('queries, entries, exits and bitECS agree with a restore, whether or not anything watches', () => {
  const property = fc.property(changes, changes, fc.constantFrom('nobody', 'system', 'bitecs'), (early, late, who) => {
    const world = createWorld({ capacity: 64 })
    const heard = { entered: [], exited: [] }
    const watch = () => {
      const [entered, exited] = [world.entered(A, not(B)), world.exited(A, not(B))]
      return () => void Object.assign(heard, { entered: [...entered], exited: [...exited] })
    }
    if (who === 'system') world.addSystem(system('watch', watch, { stage: 'render' }))
    if (who === 'bitecs') bitecs.query(world.bitecs, [A])
    const queries = [world.query(), world.query(A, not(B)), ...SAVED.map((type) => world.query(type))]
    const look = () => queries.map((query) => [...query])

    churn(world, early)
    const [snapshot, then] = [world.snapshot(), look()]
    churn(world, late)
    // Survivors change too.
    for (const entity of world.query(Position)) world.remove(entity, B)
    const now = look()
    for (const entity of now[0]) world.add(entity, Glow)
    world.frame(10, 0)
    world.restore(snapshot)
    world.frame(10, 0)

    expect(look()).toEqual(then)
    expect([...world.query(Glow)]).toEqual(then[0].filter((entity) => now[0].includes(entity)))
    if (who === 'system') {
      expect(heard.entered).toEqual(then[1].filter((entity) => !now[1].includes(entity)))
      expect(heard.exited).toEqual(now[1].filter((entity) => !then[1].includes(entity)))
    }
    for (const type of SAVED) {
      expect([...bitecs.query(world.bitecs, [type])].sort((a, b) => a - b)).toEqual(world.query(type).slots())
    }
  })
  fc.assert(property, { seed: 5, numRuns: 300 })
})
