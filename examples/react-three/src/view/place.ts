import type { Entity, World } from '@escapement/core'
import type { Object3D } from 'three'
import { Transform } from '../game/components'

/** Makes the function that puts an object where its entity is, between the last two ticks. */
export function placer(world: World): (object: Object3D, entity: Entity) => void {
  const { x, y, z, qx, qy, qz, qw } = world.interpolated(Transform)
  return ({ position, quaternion }, entity) => {
    const slot = world.slotOf(entity)
    position.set(x[slot], y[slot], z[slot])
    quaternion.set(qx[slot], qy[slot], qz[slot], qw[slot]).normalize()
  }
}
