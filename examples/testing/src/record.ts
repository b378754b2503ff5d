// Records one-minute.replay again. Run it after a change that is meant to alter how the game plays.
import { writeFileSync } from 'node:fs'
import { createRecorder } from '@escapement/core/replay'
import { Apple, Basket, createGame, Score, Steer } from './game'

const world = createGame()
// A hash for every tick makes the file larger, and lets a failure name the very tick.
const recorder = createRecorder(world, { hashEvery: 1 })
const [basket] = world.query(Basket)

/** Stands in for a player: heads for the lowest apple. */
function play(): void {
  const [lowest] = [...world.query(Apple)].map((apple) => world.get(apple, Apple)).sort((a, b) => a.height - b.height)
  const { x, direction } = world.get(basket, Basket)
  const gap = (lowest?.x ?? x) - x
  const wanted = gap > 2 ? 1 : gap < -2 ? -1 : 0
  if (wanted !== direction) world.emit(Steer, wanted)
}

while (world.tick < 60 * 20) {
  play()
  world.step(50)
}
writeFileSync(new URL('./one-minute.replay', import.meta.url), recorder.save())
console.log(`Recorded ${world.tick} ticks. The score is`, world.resource(Score).value)
