import { createWorld } from '@escapement/core'
import { expect, test } from 'vitest'
import { Hunting, Position, Velocity } from '../../test/kernels'
import { thrownBy } from '../../test/rig'
import { createPool, kernel } from '..'

function worldWith(run, options = { check: true }) {
  const table = new Float32Array(4)
  const declared = {
    writes: { p: Position, hunting: Hunting },
    reads: { v: Velocity },
    params: () => ({ table, gain: 2 }),
  }
  const world = createWorld({ capacity: 50 })
  for (let i = 1; i <= 5; i++) world.spawn(Position({ x: i, y: -i }), Velocity({ x: 1 }), Hunting)
  world.addSystem(createPool(options).system(kernel('k', { ...declared, run })))
  return world
}

const each = (visit) => (slots, data) => {
  for (const slot of slots) visit(slot, data)
}

test.each([
  ['reads and writes its own slot', each((s, { p, v, gain }) => (p.x[s] += v.x[s] * gain))],
  ['reads another slot of what it only reads', each((s, { p, v }) => (p.x[s] += v.x[1]))],
  ['reads another slot of a field that it leaves alone', each((s, { p }) => (p.x[s] += p.y[1]))],
  ['reads a slot that does not match', each((s, { p }) => (p.x[s] += p.x[9] + 1))],
  ['uses an array’s methods', each((s, { p, table }) => (p.x[s] = table.length + table.indexOf(0) + [...table][0]))],
  ['writes NaN', each((s, { p }) => (p.x[s] = Number.NaN))],
])('a kernel that %s passes, and has its usual result', (_, run) => {
  const [checked, plain] = [worldWith(run), worldWith(run, { workers: 0 })]
  for (const world of [checked, plain]) for (let tick = 0; tick < 3; tick++) world.step(10)
  expect(checked.hash()).toBe(plain.hash())
})

function runningTotal(slots, { p }) {
  let total = 0
  for (const slot of slots) p.x[slot] = total += p.y[slot]
}

function swallow(slot, { v }) {
  try {
    v.x[slot] = 1
  } catch {}
}

test.each([
  ['writes another slot', each((s, { p }) => (p.x[s - 1] = 0)), /wrote Position.x\[4\] while it worked on slot 5/],
  ['reads what it writes elsewhere', each((s, { p }) => (p.x[s] += 0 * p.x[1])), /read Position.x\[1\] for slot 2/],
  ['writes what it reads', each((s, { v }) => (v.x[s] = 1)), /wrote Velocity.x\[5\], which it may only read/],
  ['writes a param', each((_, { table }) => table[0]++), /wrote table\[0\]/],
  ['writes an entity field', each((s, { hunting }) => (hunting.prey[s] = 1)), /wrote Hunting.prey/],
  ['writes through a method', each((_, { v }) => v.y.fill(3)), /changed Velocity.y\[0\]/],
  ['writes past the matches through a method', each((_, { p }) => p.x.fill(3, 8)), /changed Position.x\[8\]/],
  ['carries a value along', runningTotal, /made Position.x\[2\] -3 when run whole, and -2 when split/],
  ['uses Math.random', each((s, { p }) => (p.x[s] = Math.random())), /when run whole/],
  ['hides the error', each(swallow), /wrote Velocity.x/],
])('a kernel that %s is caught, and changes nothing', (_, run, message) => {
  const world = worldWith(run)
  const before = world.hash()
  const { cause } = thrownBy(() => world.step(10))
  expect(cause).toMatchObject({ code: 'data-race', message: expect.stringMatching(message) })
  expect(world.hash()).toBe(before)
})
