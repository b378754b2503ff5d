import { createActors } from '@escapement/actor-compat'
import { createWorld } from '@escapement/core'
import { checkMoved, loopOver, STEP_MS, xsOf } from './cast'
import { type Pair, takeTurns } from './turns'
import { move, Position, Velocity } from './updates'

// Node would load the package's browser script. Its module has no types of its own, and the name keeps tsc from asking.
const KONTRA_MODULE = 'kontra/kontra.mjs'

/** One tick of real kontra sprites, whose `update` makes four vectors and whose setters work out a transform. */
export async function sprites(step: 'unchanged' | 'synced' | 'moved by a system', count: number): Promise<Pair> {
  const { Sprite }: typeof import('kontra') = await import(KONTRA_MODULE)
  const makeCast = (update?: () => void) =>
    Array.from({ length: count }, () => Sprite({ x: 0.5, y: 0.5, dx: 0.25, dy: -0.25, update }))
  const world = createWorld({ capacity: count })
  if (step === 'moved by a system') world.addSystem(move)
  const actors = createActors(world, { only: ['update'], components: [Position, Velocity] })
  const [own, cast] = [makeCast(), makeCast(step === 'moved by a system' ? () => {} : undefined)]
  for (const sprite of cast) {
    actors.add(sprite)
    if (step === 'unchanged') continue
    actors.sync(sprite, Position)
    actors.sync(sprite, Velocity, { x: 'velocity.x', y: 'velocity.y' })
  }
  const [plain, ours] = takeTurns(loopOver(own), () => world.step(STEP_MS))
  checkMoved(xsOf(own), plain.calls)
  checkMoved(xsOf(cast), ours.calls)
  return { plainMs: plain.bestMs, oursMs: ours.bestMs }
}
