import { component, createWorld, event, f64, system } from '@escapement/core'
import { createRollback } from '@escapement/core/replay'
import { GameLoop, init, Sprite } from 'kontra/kontra.mjs'
import { afterAll, expect, test, vi } from 'vitest'
import { createActors } from '../src'

// One game of real kontra sprites, on kontra's own loop and at each step of the migration in docs/actors.md.

const TICKS = 240
const STEP_MS = 20
const KICKS = [15, 16, 90, 170]

let painted = []
const context = new Proxy(
  {},
  {
    get:
      (_, name) =>
      (...args) =>
        painted.push([name, ...args]),
  },
)
vi.stubGlobal('document', { querySelector: () => null, getElementById: () => null })
init({ getContext: () => context })
afterAll(() => vi.unstubAllGlobals())

/** Balls fall, bounce, shed a spark on each bounce, and are kicked by the player. */
function ballGame({ add, remove }, move = (ball) => ball.advance()) {
  const spark = (x = 0, y = 0) =>
    Sprite({
      ...{ x, y, dx: -0.3, ttl: 25, width: 1, height: 1, color: 'gold' },
      update() {
        this.advance()
        if (!this.isAlive()) remove(this)
      },
    })
  const ball = (i = 0) =>
    Sprite({
      ...{ x: 10 * i, y: 7 * i, dx: 0.7 + i / 3, ddy: 0.3, width: 4, height: 4, color: 'red' },
      update() {
        move(this)
        if (this.y < 100) return
        this.y = 100
        this.dy *= -0.9
        add(spark(this.x, this.y), 'spark')
      },
    })
  const start = () => [1, 2, 3].map((i) => add(ball(i), 'ball'))
  return { spark, ball, start }
}

function kick(sprites) {
  for (const sprite of sprites) if (sprite.color === 'red') sprite.dy -= 4
}

function paint(draw) {
  painted = []
  draw()
  return painted
}

/** What is drawn after each tick. */
function onKontrasLoop() {
  let sprites = []
  let nowMs = 0
  let nextFrame = () => {}
  vi.stubGlobal('requestAnimationFrame', (frame) => (nextFrame = frame))
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => nowMs)
  ballGame({
    add: (sprite) => (sprites = [...sprites, sprite]),
    remove: (sprite) => (sprites = sprites.filter((other) => other !== sprite)),
  }).start()
  const each = (method) => () => sprites.map((sprite) => sprite[method]())
  GameLoop({
    fps: 1000 / STEP_MS,
    blur: true,
    clearCanvas: false,
    update: each('update'),
    render: each('render'),
  }).start()
  const frames = Array.from({ length: TICKS }, (_, tick) => {
    if (KICKS.includes(tick)) kick(sprites)
    nowMs += STEP_MS
    return paint(nextFrame)
  })
  clock.mockRestore()
  return frames
}

const expected = onKontrasLoop()
const KONTRA = { only: ['update', 'draw'], hooks: { draw: 'render' }, args: { update: () => [] } }

function play(world, onKick) {
  return Array.from({ length: TICKS }, (_, tick) => {
    if (KICKS.includes(tick)) onKick()
    world.step(STEP_MS)
    return paint(() => world.frame(STEP_MS, 0))
  })
}

test('step 1: the sprites run unchanged', () => {
  const world = createWorld()
  const actors = createActors(world, KONTRA)
  ballGame({ add: (sprite) => actors.add(sprite), remove: actors.remove }).start()
  expect(play(world, () => kick(actors))).toEqual(expected)
  expect(new Set(expected.map((frame) => frame.length)).size).toBeGreaterThan(2)
})

const Position = component('Position', { x: f64, y: f64 })
const Velocity = component('Velocity', { x: f64, y: f64 })
const Falling = component('Falling')
const Life = component('Life', { ttl: f64 })
const Kick = event('Kick')

const fall = system('fall', (world) => {
  const balls = world.query(Position, Velocity, Falling)
  const [p, v] = [world.columns(Position), world.columns(Velocity)]
  return () => {
    for (const slot of balls.slots()) {
      v.y[slot] += 0.3
      p.x[slot] += v.x[slot]
      p.y[slot] += v.y[slot]
    }
  }
})

/** A system moves the balls. The sparks still move themselves, and replace their vectors as they do. */
function syncedGame() {
  const world = createWorld({ components: [Falling] })
  const add = (sprite, kind) => {
    const entity = actors.add(sprite, { kind })
    actors.sync(sprite, Position)
    actors.sync(sprite, Velocity, { x: 'velocity.x', y: 'velocity.y' })
    if (kind === 'ball') world.add(entity, Falling)
    else actors.sync(sprite, Life)
  }
  const { ball, spark, start } = ballGame({ add, remove: (sprite) => actors.remove(sprite) }, () => {})
  world.addSystem(
    system('kick', () => {
      const kicks = world.reader(Kick)
      const v = world.columns(Velocity)
      return () => {
        for (const _ of kicks.read()) for (const slot of world.query(Falling).slots()) v.y[slot] -= 4
      }
    }),
  )
  world.addSystem(fall)
  const actors = createActors(world, {
    ...KONTRA,
    components: [Position, Velocity, Life],
    transient: true,
    kinds: { ball: { create: () => ball() }, spark: { create: () => spark() } },
  })
  start()
  return { world, actors }
}

test('step 2: a system moves them, and the old input code still works', () => {
  const { world, actors } = syncedGame()
  expect(play(world, () => kick(actors))).toEqual(expected)
  // The setters ran, so kontra's own derived values are right too.
  for (const sprite of actors) expect(sprite.world.x).toBe(sprite.x)
})

test('they roll back for late kicks, and a save carries on in a new world', () => {
  const [first, second] = [syncedGame(), syncedGame()]
  const rollback = createRollback(first.world, { pastTicks: 40 })
  for (let tick = 0; tick < 210; tick++) {
    if (KICKS.includes(tick - 30)) rollback.input(tick - 30, Kick, undefined)
    first.world.step(STEP_MS)
  }
  second.world.restore(first.world.snapshot())
  for (const { world } of [first, second]) {
    for (let tick = 210; tick < TICKS; tick++) {
      expect(paint(() => world.frame(STEP_MS, 0))).toEqual(expected[tick - 1])
      world.step(STEP_MS)
    }
  }
})

test('step 3: systems do it all, and the balls end in the same places', () => {
  const world = createWorld()
  const balls = [1, 2, 3].map((i) =>
    world.spawn(Falling, Position({ x: 10 * i, y: 7 * i }), Velocity({ x: 0.7 + i / 3 })),
  )
  const [p, v] = [world.columns(Position), world.columns(Velocity)]
  const slots = world.query(Falling).slots()
  world.addSystem(fall)
  world.addSystem(
    system('bounce', () => () => {
      for (const slot of slots.filter((slot) => p.y[slot] >= 100)) {
        p.y[slot] = 100
        v.y[slot] *= -0.9
      }
    }),
  )
  play(world, () => slots.map((slot) => (v.y[slot] -= 4)))
  const drawnAt = expected[TICKS - 1].filter(([name]) => name === 'translate').map(([, x, y]) => ({ x, y }))
  expect(balls.map((ball) => world.get(ball, Position))).toEqual(drawnAt.slice(0, 3))
})
