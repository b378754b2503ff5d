import { expect, test } from 'vitest'
import { expectError, expectRefusal, steps } from '../../../test/kit'
import { createWorld, event, plainData, resource, system } from '../..'
import { createRecorder, createRollback, openReplay } from '..'

const Say = event('Say')
const Heard = resource('Heard', () => '', { codec: plainData })

function createGame(check = (_heard) => {}, Input = Say) {
  const world = createWorld({ capacity: 8 })
  const heard = world.resource(Heard)
  const listen = () => {
    const words = world.reader(Input)
    return () => {
      check(heard.value)
      heard.value += `${words.read().join('')}.`
      check(heard.value)
    }
  }
  world.addSystem(system('listen', listen))
  return world
}

function fragile(heard) {
  if (heard.includes('!')) throw new Error('crash')
}

test('a recording of a crash replays the crash, and plays through once the bug is mended', () => {
  const world = createGame(fragile)
  const recorder = createRecorder(world, { hashEvery: 1 })
  steps(world, 5)
  world.emit(Say, '!')
  expect(() => world.step(10)).toThrow('crash')

  const replay = openReplay(createGame(fragile), recorder.save())
  expectError(() => replay.run(), 'system-failed', /tick 5: crash/)
  replay.seek(replay.lastTick - 1)
  expect(replay.departure).toBeUndefined()

  const mended = createGame()
  expect([openReplay(mended, recorder.save()).run(), mended.resource(Heard).value]).toEqual([undefined, '.....!.'])
})

test('so does one of a crash in a hook, before the inputs were delivered', () => {
  const [world, copy] = [createGame(), createGame()]
  for (const each of [world, copy]) each.onTickStart((tick) => fragile(tick === 2 ? '!' : ''))
  const recorder = createRecorder(world)
  expect(() => steps(world, 3)).toThrow('crash')
  expectError(() => openReplay(copy, recorder.save()).run(), 'hook-failed', /tick 2: crash/)
})

test.each(['a plain step', 'rollback.retry'])('a tick that is tried again by %s keeps its inputs', (way) => {
  let faults = 1
  const world = createGame(() => faults-- > 0 && fragile('!'))
  const recorder = createRecorder(world, { hashEvery: 1 })
  const rollback = way === 'rollback.retry' ? createRollback(world, { pastTicks: 2 }) : undefined
  world.emit(Say, 'a')
  expect(() => world.step(10)).toThrow('crash')
  rollback?.retry()
  world.emit(Say, 'b')
  steps(world, 2)
  const copy = createGame()
  expect([openReplay(copy, recorder.save()).run(), copy.resource(Heard).value]).toEqual([undefined, 'ab..'])
})

test('openReplay refuses an input that will not decode, before it touches the world', () => {
  const world = createGame()
  const recorder = createRecorder(world)
  steps(world, 3)
  world.emit(Say, '!')
  steps(world, 1)
  const copy = createGame(undefined, event('Say', { codec: { encode: String, decode: fragile } }))
  copy.spawn()
  expectRefusal(copy, () => openReplay(copy, recorder.save()), 'snapshot-mismatch', /event "Say".*crash/)
})

test('a restore into a state that cannot be saved still starts the recording anew', () => {
  const world = createGame()
  const snapshot = world.snapshot()
  let broken = false
  world.addState('mine', { save: () => fragile(broken ? '!' : ''), load: () => () => {} })
  steps(world, 3)
  const recorder = createRecorder(world)
  broken = true
  world.restore(snapshot)
  broken = false
  steps(world, 2)
  expect([recorder.firstTick, openReplay(createGame(), recorder.save()).run()]).toEqual([0, undefined])
})
