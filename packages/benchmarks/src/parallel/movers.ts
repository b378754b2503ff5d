import { component, createWorld } from '@escapement/core'
import { addComponent, addEntity, createWorld as createBitecsWorld, query } from 'bitecs'
import { Position, Velocity } from './kernels'

export const MATCHES = 100_000
/** With whole-number velocities, every sum is exact in 32 bits, so all contenders must agree to the bit. */
export const DT = 1 / 64

/** For each slot, whether it matches. Slot 0 never does. */
export type Pattern = readonly boolean[]

export interface Mover {
  move(): void
  readonly x: Float32Array
  readonly y: Float32Array
}

export type SimdMove = (bits: number, words: number, x: number, y: number, vx: number, vy: number, dt: number) => void

export const speedX = (slot: number) => (slot % 7) - 3
export const speedY = (slot: number) => (slot % 5) + 1

/** `MATCHES` matches, with holes at random between them. */
export function createPattern(holes: number): Pattern {
  const { random } = createWorld({ capacity: 1, seed: 1 })
  const pattern = [false]
  for (let matches = 0; matches < MATCHES; ) {
    pattern.push(random.float() >= holes)
    if (pattern.at(-1)) matches++
  }
  return pattern
}

export function bitecsMover(pattern: Pattern): Mover {
  const world = createBitecsWorld()
  const vector = () => ({ x: new Float32Array(pattern.length), y: new Float32Array(pattern.length) })
  const [position, velocity, Moving] = [vector(), vector(), {}]
  for (const matches of pattern.slice(1)) {
    const id = addEntity(world)
    for (const part of matches ? [position, velocity, Moving] : [position, velocity]) addComponent(world, id, part)
    velocity.x[id] = speedX(id)
    velocity.y[id] = speedY(id)
  }
  // Asked once, since nothing changes: bitECS at its fastest.
  const ids = query(world, [position, velocity, Moving])
  return { ...position, move: () => moveIds(ids, position.x, position.y, velocity.x, velocity.y) }
}

function moveIds(ids: ArrayLike<number>, x: Float32Array, y: Float32Array, vx: Float32Array, vy: Float32Array): void {
  const dt = DT
  for (let i = 0, n = ids.length; i < n; i++) {
    const id = ids[i]
    x[id] += vx[id] * dt
    y[id] += vy[id] * dt
  }
}

const Moving = component('Moving')

export function simdMover(pattern: Pattern, module: WebAssembly.Module): Mover {
  const memory = new WebAssembly.Memory({ initial: 64, maximum: 64, shared: true })
  const simdMove = new WebAssembly.Instance(module, { env: { memory } }).exports.move as SimdMove
  let used = 0
  const allocate = (byteLength: number) => {
    used += byteLength
    return new Uint8Array(memory.buffer, used - byteLength, byteLength)
  }
  const world = createWorld({ capacity: pattern.length - 1, allocate })
  for (let slot = 1; slot < pattern.length; slot++) {
    world.spawn(Position, Velocity({ x: speedX(slot), y: speedY(slot) }), ...(pattern[slot] ? [Moving] : []))
  }
  const movers = world.query(Position, Velocity, Moving)
  const { x, y } = world.columns(Position)
  const { x: vx, y: vy } = world.columns(Velocity)
  const move = () => {
    const bits = movers.bits()
    simdMove(bits.byteOffset, bits.length, x.byteOffset, y.byteOffset, vx.byteOffset, vy.byteOffset, DT)
  }
  return { x, y, move }
}

export function checkMover(name: string, { move, x, y }: Mover, pattern: Pattern): void {
  x.fill(0)
  y.fill(0)
  for (let i = 0; i < 3; i++) move()
  pattern.forEach((matches, slot) => {
    const time = matches ? 3 * DT : 0
    if (x[slot] !== speedX(slot) * time || y[slot] !== speedY(slot) * time)
      throw new Error(`${name} is wrong in slot ${slot}.`)
  })
}
