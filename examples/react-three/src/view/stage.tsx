import { useWorld } from '@escapement/react'
import { Canvas, useThree } from '@react-three/fiber'
import { memo, useEffect } from 'react'
import { Camera } from './camera'
import { Crates } from './crates'
import { Figures } from './figures'
import { Scenery } from './scenery'
import { Sparks } from './sparks'

/** Draws at the end of each of the world's frames, so that the page has one clock and the picture is never a frame old. */
function Draw() {
  const world = useWorld()
  const advance = useThree((state) => state.advance)
  useEffect(() => world.onFrameEnd(() => void (document.hidden || advance(performance.now() / 1000))), [world, advance])
  return null
}

export const Stage = memo(function Stage() {
  return (
    <Canvas className="stage" frameloop="never" shadows="percentage" flat camera={{ fov: 36, near: 5, far: 150 }}>
      <hemisphereLight args={['#e9e4ff', '#e79a94', 1.7]} />
      <directionalLight
        position={[-11, 15, 8]}
        color="#ffe9c9"
        intensity={2.1}
        castShadow
        shadow-normalBias={0.04}
        shadow-mapSize={[1024, 1024]}
      >
        <orthographicCamera attach="shadow-camera" args={[-11, 11, 11, -11, 1, 40]} />
      </directionalLight>
      <Scenery />
      <Crates />
      <Figures />
      <Sparks />
      <Camera />
      <Draw />
    </Canvas>
  )
})
