import { type ReactNode, useLayoutEffect, useRef } from 'react'
import { Color, CylinderGeometry, type InstancedMesh, Object3D } from 'three'
import { ISLAND_RADIUS, TREES } from '../game/level'

type Triple = [number, number, number]

interface Piece {
  at: Triple
  scale: Triple
  color: string
}

/** From 0 to 1, and the same on every visit. */
const noise = (seed: number) => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1
const times = <T,>(count: number, make: (i: number) => T) => Array.from({ length: count }, (_, i) => make(i))
const around = (angle: number, radius: number, y: number): Triple => [
  Math.cos(angle) * radius,
  y,
  Math.sin(angle) * radius,
]
const onGrass = (seed: number, y: number, edge = 0.6) =>
  around(seed * 2.4, Math.sqrt(noise(seed)) * (ISLAND_RADIUS - edge), y)

const TRUNKS = TREES.map(({ x, z }): Piece => ({ at: [x, 0.4, z], scale: [0.2, 0.8, 0.2], color: '#8a5a44' }))
const BOUGHS = TREES.flatMap(({ x, z, height }) =>
  ['#238a6c', '#2fa277', '#4bbb82'].map((color, tier): Piece => {
    const radius = height * (0.36 - tier * 0.085)
    return { at: [x, 0.6 + height * (0.22 + tier * 0.24), z], scale: [radius, height * 0.46, radius], color }
  }),
)
const PATCHES = times(16, (i): Piece => {
  const radius = 0.9 + noise(i + 40) * 1.2
  const color = i % 2 ? '#8bd46e' : '#74c56b'
  return { at: onGrass(i + 7, 0.004 + i * 0.002, radius + 0.3), scale: [radius, 0.002, radius], color }
})
const FLOWERS = times(90, (i): Piece => {
  const color = ['#ffffff', '#ffe27a', '#ffb3cf', '#56ad62', '#56ad62'][i % 5]
  return { at: onGrass(i + 100, 0.08), scale: [0.09, i % 5 > 2 ? 0.2 : 0.07, 0.09], color }
})
const ROCKS = times(14, (i): Piece => {
  const size = 0.3 + noise(i + 9) * 0.7
  const at = around(i * 0.9, 11.5 + noise(i) * 3, -2.5 - noise(i + 3) * 4)
  return { at, scale: [size, size * 1.2, size], color: '#b08aa0' }
})
const CLOUDS = times(13, (cloud) => {
  const [x, y, z] = around(cloud * 0.483 + 0.2, 21 + noise(cloud) * 12, -7 - noise(cloud + 5) * 6)
  return [1.3, 2.1, 1.7, 1.1].map(
    (size, puff): Piece => ({
      at: [x + puff * 1.8 - 2.7, y + size * 0.3, z + noise(cloud + puff)],
      scale: [size * 1.15, size * 0.7, size],
      color: '#ffffff',
    }),
  )
}).flat()

/** A cone with its point down, pushed out of true. */
function createCliff() {
  const cliff = new CylinderGeometry(ISLAND_RADIUS - 0.25, 0, 9, 18, 4, true)
  const { position } = cliff.attributes
  for (let i = 19; i < position.count - 19; i++) {
    // The first and last corner of each ring are one point.
    const seed = i % 19 === 18 ? i - 18 : i
    const bulge = 0.95 + noise(seed) * 0.28
    position.setXYZ(i, position.getX(i) * bulge, position.getY(i) + noise(seed + 1) - 0.5, position.getZ(i) * bulge)
  }
  return cliff
}
const CLIFF = createCliff()

function Pieces({ of, children, ...shadows }: { of: Piece[]; children: ReactNode } & Shadows) {
  const instances = useRef<InstancedMesh>(null)
  useLayoutEffect(() => {
    const pose = new Object3D()
    of.forEach(({ at, scale, color }, i) => {
      pose.position.set(...at)
      pose.scale.set(...scale)
      pose.rotation.y = i
      pose.updateMatrix()
      instances.current?.setMatrixAt(i, pose.matrix)
      instances.current?.setColorAt(i, new Color(color))
    })
  }, [of])
  return (
    <instancedMesh ref={instances} args={[undefined, undefined, of.length]} frustumCulled={false} {...shadows}>
      {children}
    </instancedMesh>
  )
}

interface Shadows {
  castShadow?: boolean
  receiveShadow?: boolean
}

/** All that never moves, and so needs no entities. */
export function Scenery() {
  const matte = <meshLambertMaterial flatShading />
  return (
    <>
      <mesh position-y={-0.25} receiveShadow>
        <cylinderGeometry args={[ISLAND_RADIUS, ISLAND_RADIUS + 0.15, 0.5, 36]} />
        <meshLambertMaterial color="#7fcd6c" flatShading />
      </mesh>
      <mesh position-y={-5} geometry={CLIFF}>
        <meshLambertMaterial color="#b98a7e" flatShading />
      </mesh>
      <Pieces of={PATCHES} receiveShadow>
        <cylinderGeometry args={[1, 1, 1, 7]} />
        {matte}
      </Pieces>
      <Pieces of={TRUNKS} castShadow>
        <cylinderGeometry args={[1, 1.2, 1, 6]} />
        {matte}
      </Pieces>
      <Pieces of={BOUGHS} castShadow>
        <coneGeometry args={[1, 1, 7]} />
        {matte}
      </Pieces>
      <Pieces of={FLOWERS}>
        <octahedronGeometry />
        {matte}
      </Pieces>
      <Pieces of={ROCKS}>
        <icosahedronGeometry />
        {matte}
      </Pieces>
      <Pieces of={CLOUDS}>
        <icosahedronGeometry args={[1, 1]} />
        <meshLambertMaterial flatShading emissive="#a98aa6" emissiveIntensity={0.7} />
      </Pieces>
    </>
  )
}
