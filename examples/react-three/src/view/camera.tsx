import type { SystemContext, World } from '@escapement/core'
import { useThree } from '@react-three/fiber'
import { useCallback } from 'react'
import { Object3D, Vector3 } from 'three'
import { Marble, Round } from '../game/components'
import { placer } from './place'
import { useViewSystem } from './use-view-system'

/** Stands back for the menu, and leans toward the marble in play: more so on a narrow screen, which shows less. */
export function Camera() {
  const getState = useThree((state) => state.get)

  const setup = useCallback(
    (world: World) => {
      const marbles = world.query(Marble)
      const round = world.resource(Round)
      const place = placer(world)
      const marble = new Object3D()
      const [target, offset, wantedTarget, wantedOffset] = Array.from({ length: 4 }, () => new Vector3())
      let first = true

      return ({ dt }: SystemContext) => {
        const { camera, size } = getState()
        const narrow = size.width < size.height
        const entity = marbles.first()
        if (entity !== undefined) place(marble, entity)
        if (round.value.phase === 'menu') {
          wantedTarget.set(narrow ? 0 : -6.5, narrow ? -8 : -1.2, 0)
          wantedOffset.set(Math.sin(world.tick / 400) * 5, 13, 35).multiplyScalar(narrow ? 2 : 1)
        } else {
          wantedTarget.copy(marble.position).multiplyScalar(narrow ? 0.7 : 0.25)
          wantedTarget.y = narrow ? -1 : -0.4
          wantedOffset.set(0, narrow ? 30 : 15, narrow ? 40 : 24.5)
        }
        const share = first ? 1 : 1 - Math.exp(-4 * dt)
        first = false
        camera.position.addVectors(target.lerp(wantedTarget, share), offset.lerp(wantedOffset, share))
        camera.lookAt(target)
      }
    },
    [getState],
  )
  useViewSystem('move camera', setup)
  return null
}
