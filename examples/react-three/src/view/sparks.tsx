import { read } from '@escapement/core'
import { useEvent } from '@escapement/react'
import { useFrame } from '@react-three/fiber'
import { useRef, useState } from 'react'
import { Color, type InstancedMesh, Object3D } from 'three'
import { Collected } from '../game/components'
import { burst, createSparkWorld, MAX_SPARKS, Spark } from './spark-world'

const [pose, tint] = [new Object3D(), new Color()]
const COLORS = new Float32Array(MAX_SPARKS * 3)

export function Sparks() {
  const instances = useRef<InstancedMesh>(null)
  const [sparkWorld] = useState(createSparkWorld)
  useEvent(Collected, (gem) => burst(sparkWorld, gem))

  useFrame((_, seconds) => {
    const mesh = instances.current
    if (!mesh) return
    if (seconds > 0) sparkWorld.step(Math.min(seconds, 0.1) * 1000)
    mesh.count = 0
    sparkWorld.query(read(Spark)).each(({ x, y, z, life, color }) => {
      pose.position.set(x, y, z)
      pose.rotation.set(life * 9, x, 0)
      pose.scale.setScalar(life)
      pose.updateMatrix()
      mesh.setMatrixAt(mesh.count, pose.matrix)
      mesh.setColorAt(mesh.count++, tint.set(color))
    })
    mesh.instanceMatrix.needsUpdate = true
    if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true
  })

  return (
    <instancedMesh ref={instances} name="sparks" args={[undefined, undefined, MAX_SPARKS]} frustumCulled={false}>
      <tetrahedronGeometry args={[0.2]} />
      <meshBasicMaterial />
      <instancedBufferAttribute attach="instanceColor" args={[COLORS, 3]} />
    </instancedMesh>
  )
}
