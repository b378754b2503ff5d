import { component, createWorld, f32, i8, system, u32, type World } from '@escapement/core'
import { createClient, createHost, PlayerJoined, playerInput, simulatedLink } from '@escapement/net'
import { type Driver, manualDriver } from '@escapement/scheduler'

export const PLAYERS = 8
export const HZ = 60

const Steer = playerInput('Steer', { x: i8, y: i8 })
const Position = component('Position', { x: f32, y: f32 })
const Velocity = component('Velocity', { x: f32, y: f32 })
const Pilot = component('Pilot', { player: u32 })

const steer = system('steer', (world) => {
  const [joins, inputs, pilots] = [world.reader(PlayerJoined), world.reader(Steer), world.query(Pilot)]
  const [pilot, velocity] = [world.columns(Pilot), world.columns(Velocity)]
  return () => {
    for (const { player } of joins.read()) world.spawn(Pilot({ player }), Position, Velocity)
    for (const { player, x, y } of inputs.read()) {
      for (const slot of pilots.slots()) {
        if (pilot.player[slot] !== player) continue
        velocity.x[slot] += x
        velocity.y[slot] += y
      }
    }
  }
})

const move = system('move', (world) => {
  const movers = world.query(Position, Velocity)
  const [position, velocity] = [world.columns(Position), world.columns(Velocity)]
  return ({ dt }) => {
    for (const slot of movers.slots()) {
      position.x[slot] += velocity.x[slot] * dt
      position.y[slot] += velocity.y[slot] * dt
    }
  }
})

export function createGame(entities: number): World {
  const world = createWorld({ seed: 1, capacity: entities + PLAYERS, components: [Pilot] })
  for (const each of [steer, move]) world.addSystem(each)
  const { random } = world
  for (let i = 0; i < entities; i++) world.spawn(Position, Velocity({ x: random.range(-9, 9), y: random.range(-9, 9) }))
  return world
}

export interface Scenario {
  entities: number
  /** How many ticks each input is held for. */
  holdTicks: number
  inputDelayMs: number
}

/** A match in simulated time, over links with a round trip of 100 ms and 5% loss each way. */
export function createMatch({ entities, holdTicks, inputDelayMs }: Scenario) {
  const clock = manualDriver()
  const cpuMs = { host: 0, clients: 0 }
  const timed = (side: keyof typeof cpuMs, work: () => void) => {
    const startMs = performance.now()
    work()
    cpuMs[side] += performance.now() - startMs
  }
  const driverOf = (side: keyof typeof cpuMs): Driver => ({
    now: () => clock.now(),
    schedule: (atMs, wake) => clock.schedule(atMs, (nowMs) => timed(side, () => wake(nowMs))),
  })

  const host = createHost(createGame(entities), { input: Steer, driver: driverOf('host'), hz: HZ })
  host.start()
  const clients = Array.from({ length: PLAYERS }, (_, seed) => {
    const link = simulatedLink({ driver: clock, seed, delayMs: 50, loss: 0.05 })
    const [hostEnd, transport] = (['host', 'clients'] as const).map((side) => {
      const end = side === 'host' ? link.host : link.client
      const listen: typeof end.listen = ({ message, close }) =>
        end.listen({ close, message: (bytes) => timed(side, () => message(bytes)) })
      return { ...end, listen }
    })
    const world = createGame(entities)
    // The players turn at different times, as real ones do, so that no two share a rollback.
    function sample() {
      const turn = Math.floor(world.tick / holdTicks + seed / PLAYERS)
      return { x: (turn % 3) - 1, y: (Math.floor(turn / 3) % 3) - 1 }
    }
    const client = createClient(world, { input: Steer, driver: driverOf('clients'), transport, sample, inputDelayMs })
    host.accept(hostEnd)
    client.start()
    return client
  })
  return { clock, clients, cpuMs }
}
