import type { Row } from '../check'
import { DT, type Workload, workload } from './case'
import { seededRandom } from './random'

/** An entity with a position, and with a velocity only if it `moves`. */
export interface Body {
  x: number
  y: number
  vx: number
  vy: number
  moves: boolean
}

export interface Wave {
  /** Entities to despawn first, by their place in the order of all spawns. */
  despawn: number[]
  spawn: Body[]
}

/**
 * The history of a world, played before timing starts. One system adds velocity × dt to position.
 *
 * Result: `[x, y]` for each entity that moves.
 */
export interface MovementPlan {
  /** The most entities alive at once. */
  capacity: number
  waves: Wave[]
}

/** Plays a plan's history on a world. `endWave` is for what a library would do between two ticks. */
export function playWaves<Handle>(
  plan: MovementPlan,
  world: { spawn(body: Body): Handle; despawn(handle: Handle): void; endWave?(): void },
): void {
  const handles: Handle[] = []
  for (const wave of plan.waves) {
    for (const index of wave.despawn) world.despawn(handles[index])
    for (const body of wave.spawn) handles.push(world.spawn(body))
    world.endWave?.()
  }
}

/** The moving bodies that are alive once the history has been played. */
export function moversOf({ waves }: MovementPlan): Body[] {
  const dead = new Set(waves.flatMap((wave) => wave.despawn))
  return waves.flatMap((wave) => wave.spawn).filter((body, index) => body.moves && !dead.has(index))
}

/** Coordinates are multiples of a half, so every sum in a run is exact. */
export function randomBody(random: () => number, moves: boolean): Body {
  const around = (reach: number) => Math.floor(random() * 2 * reach) - reach + 0.5
  return { x: around(1000), y: around(1000), vx: around(4), vy: around(4), moves }
}

export interface Shape {
  /** The share of all entities that have no velocity, scattered at random among the movers. */
  holes?: number
  /** How many times a random hundredth of the entities is despawned and replaced. */
  churnWaves?: number
  /** How many worlds the movers are split between. */
  worlds?: number
}

function makePlan(movers: number, { holes = 0, churnWaves = 0 }: Shape, seed: number): MovementPlan {
  const random = seededRandom(seed)
  const first: Body[] = []
  for (let made = 0; made < movers; made++) {
    while (random() < holes) first.push(randomBody(random, false))
    first.push(randomBody(random, true))
  }

  const waves: Wave[] = [{ despawn: [], spawn: first }]
  const alive = first.map((_, index) => index)
  let spawned = first.length
  for (let i = 0; i < churnWaves; i++) {
    const chosen = new Set<number>()
    while (chosen.size < alive.length / 100) chosen.add(Math.floor(random() * alive.length))
    const places = [...chosen]
    const despawn = places.map((place) => alive[place])
    // Shuffled, so that a newcomer does not simply take the slot of one of its own kind.
    const spawn = shuffle(places, random).map((place) => randomBody(random, first[place].moves))
    for (const place of places) alive[place] = spawned++
    waves.push({ despawn, spawn })
  }
  return { capacity: first.length, waves }
}

function shuffle(items: number[], random: () => number): number[] {
  for (let i = items.length - 1; i > 0; i--) {
    const other = Math.floor(random() * (i + 1))
    ;[items[i], items[other]] = [items[other], items[i]]
  }
  return items
}

function expected(plan: MovementPlan, ticks: number): Row[] {
  return moversOf(plan).map(({ x, y, vx, vy }) => [x + vx * DT * ticks, y + vy * DT * ticks])
}

export function movement(movers: number, shape: Shape = {}): Workload {
  const { worlds = 1 } = shape
  const plans = Array.from({ length: worlds }, (_, seed) => makePlan(Math.ceil(movers / worlds), shape, seed))
  return workload((contender) => contender.movement, plans, expected)
}
