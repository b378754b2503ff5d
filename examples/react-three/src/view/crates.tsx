import { read, type World } from '@escapement/core'
import { useCallback, useRef } from 'react'
import { Color, type InstancedMesh, Object3D } from 'three'
import { Crate } from '../game/components'
import { CRATE_SIZE } from '../game/level'
import { placer } from './place'
import { loadCrateTexture, useAsset } from './use-asset'
import { useViewSystem } from './use-view-system'

const MAX_CRATES = 256
const [LIGHT, DARK] = [new Color('#ffffff'), new Color('#e8b394')]
const COLORS = new Float32Array(MAX_CRATES * 3)

/** The many: one instanced mesh, filled from a query on each frame. It remembers nothing that a rewind could spoil. */
export function Crates() {
  const instances = useRef<InstancedMesh>(null)
  const texture = useAsset(loadCrateTexture)

  const setup = useCallback((world: World) => {
    const crates = world.query(read(Crate))
    const place = placer(world)
    const [pose, color] = [new Object3D(), new Color()]
    return () => {
      const mesh = instances.current
      if (!mesh) return
      mesh.count = 0
      crates.each(({ shade }, entity) => {
        place(pose, entity)
        pose.updateMatrix()
        mesh.setMatrixAt(mesh.count, pose.matrix)
        mesh.setColorAt(mesh.count++, color.lerpColors(LIGHT, DARK, shade))
      })
      mesh.instanceMatrix.needsUpdate = true
      if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true
    }
  }, [])
  useViewSystem('draw crates', setup)

  return (
    <instancedMesh
      ref={instances}
      name="crates"
      args={[undefined, undefined, MAX_CRATES]}
      frustumCulled={false}
      castShadow
      receiveShadow
    >
      <boxGeometry args={[CRATE_SIZE, CRATE_SIZE, CRATE_SIZE]} />
      {texture ? <meshLambertMaterial key="textured" map={texture} /> : <meshLambertMaterial color="#e2b076" />}
      <instancedBufferAttribute attach="instanceColor" args={[COLORS, 3]} />
    </instancedMesh>
  )
}
