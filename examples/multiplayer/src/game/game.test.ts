import { findDesync } from '@escapement/core/replay'
import { expect, test } from 'vitest'
import { STEP_MS } from '../protocol'
import { Join, Leave, Player, Position, Puck, Steer } from './components'
import { createGame, PUCKS } from './game'
import { HOLE } from './table'

test('a puck knocked into the hole scores for the player, and is replaced', () => {
  const world = createGame(1)
  world.emit(Join, { player: 7 })
  world.step(STEP_MS)
  const [player] = world.query(Player)
  const [puck] = world.query(Puck)
  world.set(player, Position, { x: HOLE.x, y: HOLE.y - 200 })
  world.set(puck, Position, { x: HOLE.x, y: HOLE.y - 120 })
  world.emit(Steer, { player: 7, x: 0, y: 1 })
  for (let i = 0; i < 20; i++) world.step(STEP_MS)

  expect(world.get(player, Player).score).toBe(1)
  expect(world.isAlive(puck)).toBe(false)
  expect(world.query(Puck).count).toBe(PUCKS)
})

test('a player who joins and leaves within a tick is gone', () => {
  const world = createGame(1)
  world.emit(Join, { player: 1 })
  world.emit(Leave, { player: 1 })
  world.step(STEP_MS)
  expect(world.query(Player).count).toBe(0)
})

test('the game is deterministic, as prediction needs', () => {
  function inputs(world, tick) {
    if (tick < 8) world.emit(Join, { player: tick + 1 })
    world.emit(Steer, { player: (tick % 8) + 1, x: ((tick >> 4) % 3) - 1, y: (tick % 3) - 1 })
  }
  expect(findDesync(() => createGame(1), { ticks: 200, stepMs: STEP_MS, inputs })).toBeUndefined()
})
