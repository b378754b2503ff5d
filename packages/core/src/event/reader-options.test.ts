import { expect, test } from 'vitest'
import { expectError, steps } from '../../test/kit'
import { createWorld, event, system } from '..'
import { createRollback } from '../replay'

const [Fire, Shot] = [event('Fire'), event('Shot')]

test.each(['runIf', 'disableSystem'])(
  'with dropWhileSkipped, what came while %s held its system back is not kept',
  (way) => {
    const world = createWorld()
    const heard = []
    let playing = false
    const setup = () => {
      const shots = world.reader(Fire, { dropWhileSkipped: true })
      return () => heard.push(...shots.read())
    }
    world.addSystem(system('gun', setup, { runIf: () => playing || way !== 'runIf' }))
    world.addSystem(system('echo', () => () => world.emit(Fire, 'late in the tick')))
    if (way === 'disableSystem') world.disableSystem('gun')
    const { length } = world.snapshot()
    for (let i = 0; i < 50; i++) {
      world.emit(Fire, 'in the menu')
      world.step(10)
    }
    expect(world.snapshot().length).toBe(length)
    playing = true
    world.enableSystem('gun')
    world.emit(Fire, 'first')
    steps(world, 2)
    expect(heard).toEqual(['first', 'late in the tick'])
  },
)

/** Each Fire gives a Shot that says how many came before it, so a late one shifts the payloads of later ones. */
function range(hearReruns) {
  const world = createWorld()
  const setup = () => {
    const triggers = world.reader(Fire)
    return () => {
      for (const player of triggers.read()) world.emit(Shot, { player, nth: world.spawn() % 2 ** 24 })
    }
  }
  world.addSystem(system('gun', setup))
  const sounds = world.reader(Shot, { hearReruns })
  return {
    world,
    rollback: createRollback(world, { pastTicks: 8 }),
    hear: () => sounds.read().map(({ player }) => player),
  }
}

test('with hearReruns, an event that only a re-run emits is heard once', () => {
  const { world, rollback, hear } = range(true)
  rollback.input(1, Fire, 'me')
  steps(world, 4)
  expect(hear()).toEqual(['me'])
  rollback.input(2, Fire, 'remote')
  rollback.input(0, event('Chat'), 'hello')
  expect(hear()).toEqual(['remote'])
})

test.each([
  [true, ['remote', 'me']],
  [({ player }) => player, ['remote']],
  [false, []],
])('hearReruns decides whether an event whose payload has shifted is new %#', (hearReruns, expected) => {
  const { world, rollback, hear } = range(hearReruns)
  rollback.input(2, Fire, 'me')
  steps(world, 4)
  hear()
  rollback.input(1, Fire, 'remote')
  expect(hear()).toEqual(expected)
})

test('a second equal event is new, and so is all that follows a seek and a step', () => {
  const { world, rollback, hear } = range(({ player }) => player)
  rollback.input(1, Fire, 'me')
  steps(world, 3)
  rollback.input(1, Fire, 'me')
  expect(hear()).toEqual(['me', 'me'])
  rollback.seek(0)
  steps(world, 3)
  expect(hear()).toEqual(['me', 'me'])
})

test('each option is refused where it could do nothing', () => {
  const world = createWorld()
  expectError(() => world.reader(Fire, { dropWhileSkipped: true }), 'setup-only', /dropWhileSkipped/)
  const fixed = system('fixed', () => world.reader(Fire, { hearReruns: true }).read)
  expectError(() => world.addSystem(fixed), 'system-failed', /hearReruns .*fixed system/)
})

test('a key function that throws stops no tick and loses no event', () => {
  const { world, rollback, hear } = range(() => JSON.parse('{'))
  rollback.input(0, Fire, 'me')
  steps(world, 2)
  expectError(hear, 'hook-failed', /hearReruns/)
  expect(hear()).toEqual(['me'])
})
