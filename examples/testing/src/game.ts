import { component, createWorld, event, f32, i8, plainData, read, resource, system, type World } from '@escapement/core'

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
  return ({ dt }) => {
    const wanted = steers.read().at(-1)
    baskets.each((basket) => {
      basket.direction = wanted ?? basket.direction
      basket.x = Math.min(Math.max(basket.x + basket.direction * BASKET_SPEED * dt, 0), WIDTH)
    })
  }
})

const drop = system('drop', (world) => () => void world.spawn(Apple({ x: world.random.range(0, WIDTH) })), {
  every: 20,
})

const fall = system('fall', (world) => {
  const apples = world.query(Apple)
  return ({ dt }) => {
    apples.each((apple) => {
      // Rounded as it will be stored, so that the apple falls by the speed that it then has.
      apple.speed = Math.fround(apple.speed + GRAVITY * dt)
      apple.height -= apple.speed * dt
    })
  }
})

const land = system('land', (world) => {
  const apples = world.query(read(Apple))
  const baskets = world.query(Basket)
  const score = world.resource(Score)
  return () => {
    const basket = world.tryGet(baskets.first(), Basket)
    apples.each((apple, entity) => {
      if (apple.height > 0) return
      score.value[basket && Math.abs(apple.x - basket.x) <= BASKET_REACH ? 'caught' : 'missed']++
      world.despawn(entity)
    })
  }
})

/** The game under test. At 20 Hz an apple drops each second, and the player slides a basket to catch it. */
export function createGame(seed = 1): World {
  const world = createWorld({ seed, capacity: 64 })
  for (const each of [steer, drop, fall, land]) world.addSystem(each)
  world.spawn(Basket)
  return world
}
