import { component, createWorld, f32, string, system, type World } from '@escapement/core'

export const MAX_SPARKS = 256

export const Spark = component('Spark', {
  x: f32,
  y: f32,
  z: f32,
  vx: f32,
  vy: f32,
  vz: f32,
  life: f32(1),
  color: string,
})

const fly = system('fly', (world) => {
  const sparks = world.query(Spark)
  return ({ dt }) => {
    sparks.each((spark, entity) => {
      spark.vy -= 9 * dt
      spark.x += spark.vx * dt
      spark.y += spark.vy * dt
      spark.z += spark.vz * dt
      spark.life -= dt
      if (spark.life <= 0) world.despawn(entity)
    })
  }
})

/** A world of its own, so that sparks cost the game's saves and rewinds nothing, and use none of its random numbers. */
export function createSparkWorld(): World {
  const world = createWorld({ capacity: MAX_SPARKS })
  world.addSystem(fly)
  return world
}

export function burst(world: World, from: { x: number; y: number; z: number; color: string }): void {
  const spread = () => (world.random.float() - 0.5) * 7
  const count = Math.min(32, MAX_SPARKS - world.query(Spark).count)
  for (let i = 0; i < count; i++) world.spawn(Spark({ ...from, vx: spread(), vy: 5 + spread() / 2, vz: spread() }))
}
