import type { World } from '@escapement/core'
import { element } from '../element'
import { Lantern, Position, Velocity } from '../game/components'
import { HEIGHT, WIDTH } from '../game/map'
import type { Presses } from './presses'

/** Near enough to the finger to stop. */
const ARRIVED = 16
/** The lantern glides on for about this long, so it lets go early. */
const GLIDE_SECONDS = 1 / 6
/** A finger cannot reach the very edge of the picture, where the doors are, so one this near it means the edge. */
const EDGE = WIDTH / 8

/**
 * Flies the lantern toward a finger or a mouse button that is held on the picture, and wires up the Flash button.
 * Returns the function that gives the heading, if anything is held.
 */
export function connectPointer(world: World, presses: Presses): () => { x: number; y: number } | undefined {
  const stage = element('stage')
  const players = world.query(Lantern)
  let target: { id: number; x: number; y: number } | undefined

  function aim({ pointerId, clientX, clientY }: PointerEvent): void {
    const { left, top, width, height } = stage.getBoundingClientRect()
    const x = ((clientX - left) / width) * WIDTH
    const pastEdge = x < EDGE ? -WIDTH : x > WIDTH - EDGE ? WIDTH : 0
    target = { id: pointerId, x: x + pastEdge, y: ((clientY - top) / height) * HEIGHT }
  }

  stage.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return
    stage.setPointerCapture(event.pointerId)
    aim(event)
  })
  stage.addEventListener('pointermove', (event) => event.pointerId === target?.id && aim(event))
  stage.addEventListener('lostpointercapture', ({ pointerId }) => {
    if (pointerId === target?.id) target = undefined
  })

  // Not on click, which a second finger does not cause.
  const flash = element('flash')
  flash.addEventListener('pointerdown', () => presses.press('button', 'flash'))
  for (const type of ['pointerup', 'pointerleave']) flash.addEventListener(type, () => presses.release('button'))

  const toward = (gap: number) => (Math.abs(gap) < ARRIVED ? 0 : Math.sign(gap))
  return () => {
    if (!target) return undefined
    const [player] = players
    const at = world.get(player, Position)
    const velocity = world.get(player, Velocity)
    return {
      x: toward(target.x - at.x - velocity.x * GLIDE_SECONDS),
      y: toward(target.y - at.y - velocity.y * GLIDE_SECONDS),
    }
  }
}
