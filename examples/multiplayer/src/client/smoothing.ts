import { component, f32, not, read, system } from '@escapement/core'
import { Position } from '../game/components'

/**
 * `x` and `y` say how far from its true place a disc is drawn; `lastX` and `lastY` are that true place on the last frame.
 * It is transient, so it is no part of the state that is compared with the server's, and it lives through a rollback.
 */
export const Offset = component('Offset', { x: f32, y: f32, lastX: f32, lastY: f32 }, { transient: true })

const HALF_LIFE_MS = 60

/** Whatever moved a disc between two frames was a correction. The offset takes up that jump, so that it does not show. */
export const absorbCorrections = system(
  'absorbCorrections',
  (world) => {
    const discs = world.query(read(Position), Offset)
    return () => {
      discs.each(({ x, y }, offset) => {
        offset.x += offset.lastX - x
        offset.y += offset.lastY - y
      })
    }
  },
  { stage: 'beginFrame' },
)

export const fadeOffsets = system(
  'fadeOffsets',
  (world) => {
    const departed = world.query(Offset, not(Position))
    const newcomers = world.query(Position, not(Offset))
    const discs = world.query(read(Position), Offset)
    return ({ dtMs }) => {
      departed.removeAll(Offset)
      newcomers.addAll(Offset)
      const kept = 0.5 ** (dtMs / HALF_LIFE_MS)
      discs.each(({ x, y }, offset) => {
        offset.x *= kept
        offset.y *= kept
        offset.lastX = x
        offset.lastY = y
      })
    }
  },
  { stage: 'preRender' },
)
