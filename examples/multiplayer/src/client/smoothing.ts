import { component, f32, not, system } from '@escapement/core'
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
    const discs = world.query(Position, Offset)
    const position = world.columns(Position)
    const offset = world.columns(Offset)
    return () => {
      for (const slot of discs.slots()) {
        offset.x[slot] += offset.lastX[slot] - position.x[slot]
        offset.y[slot] += offset.lastY[slot] - position.y[slot]
      }
    }
  },
  { stage: 'beginFrame' },
)

export const fadeOffsets = system(
  'fadeOffsets',
  (world) => {
    const departed = world.query(Offset, not(Position))
    const newcomers = world.query(Position, not(Offset))
    const discs = world.query(Position, Offset)
    const position = world.columns(Position)
    const offset = world.columns(Offset)
    return ({ dtMs }) => {
      for (const entity of departed) world.remove(entity, Offset)
      for (const entity of newcomers) world.add(entity, Offset)
      const kept = 0.5 ** (dtMs / HALF_LIFE_MS)
      for (const slot of discs.slots()) {
        offset.x[slot] *= kept
        offset.y[slot] *= kept
        offset.lastX[slot] = position.x[slot]
        offset.lastY[slot] = position.y[slot]
      }
    }
  },
  { stage: 'preRender' },
)
