import { component, createWorld, event, f32, i8, plainData, resource, system, type World } from '@escapement/core'

export const WIDTH = 100
const HEIGHT = 100
const BASKET_SPEED = 30
const BASKET_REACH = 10
const GRAVITY = 20

export const Basket = component('Basket', { x: f32(WIDTH / 2), direction: i8 })
export const Apple = component('Apple', { x: f32, height: f32(HEIGHT), speed: f32 })
export const Score = resource('Score', () => ({ caught: 0, missed: 0 }), { codec: plainData })
/** The player's only input: left, stop or right. */
export const Steer = event<-1 | 0 | 1>('Steer')

const steer = system('steer', (world) => {
  const steers = world.reader(Steer)
  const baskets = world.query(Basket)
  const { x, direction } = world.columns(Basket)
  return ({ dt }) => {
    const [slot] = baskets.slots()
    for (const wanted of steers.read()) direction[slot] = wanted
    x[slot] = Math.min(Math.max(x[slot] + direction[slot] * BASKET_SPEED * dt, 0), WIDTH)
  }
})

const drop = system('drop', (world) => () => void world.spawn(Apple({ x: world.random.range(0, WIDTH) })), {
  every: 20,
})

const fall = system('fall', (world) => {
  const apples = world.query(Apple)
  const { height, speed } = world.columns(Apple)
  return ({ dt }) => {
    for (const slot of apples.slots()) {
      speed[slot] += GRAVITY * dt
      height[slot] -= speed[slot] * dt
    }
  }
})

const land = system('land', (world) => {
  const apples = world.query(Apple)
  const baskets = world.query(Basket)
  const apple = world.columns(Apple)
  const basket = world.columns(Basket)
  const score = world.resource(Score)
  return () => {
    const basketX = basket.x[baskets.slots()[0]]
    for (const slot of apples.slots()) {
      if (apple.height[slot] > 0) continue
      score.value[Math.abs(apple.x[slot] - basketX) <= BASKET_REACH ? 'caught' : 'missed']++
      world.despawn(world.entityAt(slot))
    }
  }
})

/** The game under test. At 20 Hz an apple drops each second, and the player slides a basket to catch it. */
export function createGame(seed = 1): World {
  const world = createWorld({ seed, capacity: 64 })
  for (const each of [steer, drop, fall, land]) world.addSystem(each)
  world.spawn(Basket)
  return world
}
