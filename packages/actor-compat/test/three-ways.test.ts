import { component, createWorld, f64, system } from '@escapement/core'
import { createLoop, manualDriver } from '@escapement/scheduler'
import { expect, test } from 'vitest'
import { createActors } from '../src'

// docs/actors.md walks through this game. Keep the two alike.

interface Game {
  score: number
  add(thing: Thing): void
  remove(thing: Thing): void
}
type Thing = Cannon | Shell

class Cannon {
  waitedMs = 0
  constructor(
    readonly game: Game,
    readonly reloadMs: number,
  ) {}
  update(dtMs: number) {
    this.waitedMs += dtMs
    if (this.waitedMs < this.reloadMs) return
    this.waitedMs -= this.reloadMs
    this.game.add(new Shell(this.game, this.reloadMs / 1000))
  }
}

class Shell {
  x = 0
  y = 0
  vx = 0.1
  constructor(
    readonly game: Game,
    public vy: number,
  ) {}
  update(dtMs: number) {
    this.fly(dtMs)
    this.land()
  }
  fly(dtMs: number) {
    this.vy -= 0.001 * dtMs
    this.x += this.vx * dtMs
    this.y += this.vy * dtMs
  }
  land() {
    if (this.y >= 0) return
    this.game.score += Math.round(this.x)
    this.game.remove(this)
  }
}

const RELOADS_MS = [170, 430, 910]
const Position = component('Position', { x: f64, y: f64 })
const Velocity = component('Velocity', { x: f64(0.1), y: f64 })
const Gun = component('Gun', { reloadMs: f64, waitedMs: f64 })

const fly = system('fly', (world) => {
  const shells = world.query(Position, Velocity)
  const p = world.columns(Position)
  const v = world.columns(Velocity)
  return ({ dtMs }) => {
    for (const slot of shells.slots()) {
      v.y[slot] -= 0.001 * dtMs
      p.x[slot] += v.x[slot] * dtMs
      p.y[slot] += v.y[slot] * dtMs
    }
  }
})

/** Everything about a game, with shells sorted because systems visit them by slot. */
const stateOf = (score, waitsMs, shells) => ({ score, waitsMs, shells: shells.map(String).sort() })

function stateOfObjects(game, things) {
  const waitsMs = things.filter((thing) => thing instanceof Cannon).map(({ waitedMs }) => waitedMs)
  const shells = things.filter((thing) => thing instanceof Shell).map(({ x, y, vx, vy }) => [x, y, vx, vy])
  return stateOf(game.score, waitsMs, shells)
}

function play(world) {
  const driver = manualDriver()
  createLoop(world, { driver, stepMs: 20 }).start()
  driver.advance(20_000)
  expect(world.tick).toBe(1000)
}

function plainLoop() {
  const things: Thing[] = []
  const game: Game = {
    score: 0,
    add: (thing) => things.push(thing),
    remove: (thing) => things.splice(things.indexOf(thing), 1),
  }
  for (const reloadMs of RELOADS_MS) game.add(new Cannon(game, reloadMs))
  for (let tick = 0; tick < 1000; tick++) for (const thing of [...things]) thing.update(20)
  return stateOfObjects(game, things)
}

function onActors() {
  const world = createWorld()
  const actors = createActors<Thing>(world, { only: ['update'] })
  const game: Game = { score: 0, add: (thing) => actors.add(thing), remove: (thing) => actors.remove(thing) }
  for (const reloadMs of RELOADS_MS) game.add(new Cannon(game, reloadMs))
  play(world)
  return stateOfObjects(game, [...actors])
}

function halfway(link) {
  const world = createWorld()
  world.addSystem(fly)
  const actors = createActors<Thing>(world, { components: [Position, Velocity], update: { after: fly } })
  const game: Game = {
    score: 0,
    add(thing) {
      actors.add(thing)
      if (!(thing instanceof Shell)) return
      actors[link](thing, Position)
      actors[link](thing, Velocity, { x: 'vx', y: 'vy' })
      thing.update = thing.land
    },
    remove: (thing) => actors.remove(thing),
  }
  for (const reloadMs of RELOADS_MS) game.add(new Cannon(game, reloadMs))
  play(world)
  return stateOfObjects(game, [...actors])
}

function onSystems() {
  const Score = component('Score', { points: f64 })
  const world = createWorld()
  const board = world.spawn(Score)
  const land = system('land', (world) => {
    const shells = world.query(Position)
    const p = world.columns(Position)
    return () => {
      for (const slot of shells.slots()) {
        if (p.y[slot] >= 0) continue
        world.set(board, Score, { points: world.get(board, Score).points + Math.round(p.x[slot]) })
        world.despawn(world.entityAt(slot))
      }
    }
  })
  const fire = system('fire', (world) => {
    const guns = world.query(Gun)
    const { reloadMs, waitedMs } = world.columns(Gun)
    return ({ dtMs }) => {
      for (const slot of guns.slots()) {
        waitedMs[slot] += dtMs
        if (waitedMs[slot] < reloadMs[slot]) continue
        waitedMs[slot] -= reloadMs[slot]
        world.spawn(Position, Velocity({ y: reloadMs[slot] / 1000 }))
      }
    }
  })
  for (const each of [fly, land, fire]) world.addSystem(each)
  const guns = RELOADS_MS.map((reloadMs) => world.spawn(Gun({ reloadMs })))
  play(world)
  const waitsMs = guns.map((gun) => world.get(gun, Gun).waitedMs)
  const shells = [...world.query(Position)].map((shell) =>
    [Position, Velocity].flatMap((part) => Object.values(world.get(shell, part))),
  )
  return stateOf(world.get(board, Score).points, waitsMs, shells)
}

const synced = () => halfway('sync')
const bound = () => halfway('bind')

test.each([onActors, synced, bound, onSystems])('$name ends as the plain loop does after 1,000 ticks', (way) => {
  const expected = plainLoop()
  expect(expected.score).toBeGreaterThan(1000)
  expect(expected.shells.length).toBeGreaterThan(3)
  expect(way()).toEqual(expected)
})
