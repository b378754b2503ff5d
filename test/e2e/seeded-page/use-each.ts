import { component, createWorld, f32, i32, read } from '../../../packages/core/dist/index.js'

/** Runs two loops of `each`, and gives the hash. */
export function useEach(generateCode: boolean): string {
  const [Body, Mass] = [component('Body', { x: f32 }), component('Mass', { kg: i32(3) })]
  const world = createWorld({ generateCode })
  world.spawnMany(100, Body, Mass)
  world.query(Mass).each((mass) => (mass.kg += world.random.integer(0, 9)))
  world.query(Body, read(Mass)).each((body, mass) => (body.x += 1 / mass.kg))
  return world.hash()
}
