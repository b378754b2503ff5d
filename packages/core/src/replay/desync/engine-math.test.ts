import { expect, test } from 'vitest'
import { createWorld, system } from '../..'
import { sin } from '../../math'
import { findDesync } from '..'

const gameCalling = (call, options) => () => {
  const world = createWorld({ capacity: 8 })
  world.addSystem(system('before', () => () => void Math.sqrt(2)))
  world.addSystem(
    system(
      'suspect',
      () =>
        ({ tick }) =>
          void (tick >= 5 && call()),
      options,
    ),
  )
  world.addSystem(system('after', () => () => {}))
  return world
}
const find = (create) => findDesync(create, { ticks: 8, portableMath: true })

const EXACT = 'abs ceil clz32 f16round floor fround imul max min random round sign sqrt sumPrecise trunc'.split(' ')
const APPROXIMATE = Object.getOwnPropertyNames(Math).filter((name) => /^[a-z]/.test(name) && !EXACT.includes(name))

test.each(APPROXIMATE)('a fixed system that calls Math.%s is named', (name) => {
  expect(find(gameCalling(() => Math[name](0.5, 2)))).toMatchObject({
    tick: 5,
    system: 'suspect',
    cause: 'engine-math',
    path: `Math.${name}`,
    message: expect.stringContaining(`System "suspect" calls Math.${name} at tick 5`),
  })
})

test('nothing is reported without the option, for a frame system or a hook, or for the portable function', () => {
  const wave = () => Math.sin(1)
  expect(findDesync(gameCalling(wave), { ticks: 8 })).toBeUndefined()
  expect(find(gameCalling(wave, { stage: 'render' }))).toBeUndefined()
  const portable = () => {
    const world = gameCalling(() => sin(1))()
    world.onTickStart(wave)
    return world
  }
  expect(find(portable)).toBeUndefined()
})

test('Math is put back, even after a throw', () => {
  const { cos } = Math
  expect(() => find(gameCalling(() => JSON.parse('{')))).toThrow('suspect')
  expect(Math.cos).toBe(cos)
})
