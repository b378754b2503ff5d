import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createFaultyGame, KINDS } from '../../test/faulty-game'
import { CoreError } from '..'
import { openReplay } from '.'

/** Another run of the game, for its files. */
const other = createFaultyGame()
const otherSnapshots = Array.from({ length: 60 }, (_, tick) => {
  const snapshot = other.world.snapshot()
  other.world.emit(other.Order, { n: tick })
  other.world.step(10)
  return snapshot
})
const otherReplay = other.recorder.save()

const keptTick = ({ firstTick, lastTick }, n) => firstTick + (n % (lastTick - firstTick + 1))

/** Each picks its arguments from the game as it is now, and gives the call, which can then be made twice. */
const OPERATIONS = {
  step:
    ({ world }) =>
    () =>
      world.step(10),
  emit:
    ({ world, Order }, n) =>
    () =>
      world.emit(Order, { n }),
  hash:
    ({ world }) =>
    () =>
      world.hash(),
  save:
    ({ recorder }) =>
    () =>
      recorder.save(),
  restore:
    ({ world }, n) =>
    () =>
      world.restore(otherSnapshots[n % 12]),
  open:
    ({ world }) =>
    () =>
      openReplay(world, otherReplay),
  input({ rollback, Order }, n) {
    const tick = keptTick(rollback, n)
    return () => rollback.input(tick, Order, { n })
  },
  seek({ rollback }, n) {
    const tick = keptTick(rollback, n)
    return () => rollback.seek(tick)
  },
  correct({ rollback }, n) {
    const snapshot = otherSnapshots[keptTick(rollback, n) + (n % 2)]
    return () => rollback.correct(snapshot)
  },
}

const move = fc.record({
  operation: fc.constantFrom(...Object.keys(OPERATIONS), 'step', 'step', 'step', 'input'),
  n: fc.nat(99),
  kind: fc.constantFrom(...KINDS),
  call: fc.nat(3),
})

function observe({ world, rollback, recorder, seen, unsaved }) {
  const saved = { hash: world.hash(), window: [rollback.firstTick, rollback.lastTick], restores: seen.restores }
  return { saved: { ...saved, recording: String(recorder.save()) }, unsaved: unsaved() }
}

/** Makes the call with a fault armed, and gives what it threw. */
function attempt({ fault }, call, { kind, call: nth }) {
  fault.arm(kind, nth)
  try {
    call()
    return undefined
  } catch (error) {
    return error
  } finally {
    fault.disarm()
  }
}

function expectUnchanged(game, before) {
  const after = observe(game)
  expect(after.saved).toEqual(before.saved)
  expect(after.unsaved.length).toBe(before.unsaved.length)
  after.unsaved.forEach((value, i) => void expect(value).toBe(before.unsaved[i]))
}

test('whichever user code throws, a refused call changes nothing, and a retry ends as if nothing had thrown', () => {
  const tally = { refused: new Set(), kinds: new Set(), retried: 0 }
  const property = fc.property(fc.array(move, { maxLength: 40, size: 'max' }), fc.boolean(), (moves, observed) => {
    const [game, twin] = [createFaultyGame({ observed }), createFaultyGame({ observed })]
    const { world, rollback } = game
    let sameRestores = true
    for (const each of moves) {
      const call = OPERATIONS[each.operation](game, each.n)
      const [before, tick] = [observe(game), world.tick]
      const error = attempt(game, call, each)
      OPERATIONS[each.operation](twin, each.n)()
      if (error) {
        expect(error.message).toContain(`fault in ${each.kind}`)
        tally.kinds.add(each.kind)
        if (each.operation !== 'step' && game.seen.restores === before.saved.restores) {
          expectUnchanged(game, before)
          tally.refused.add(each.operation)
          call()
        } else {
          expect(error).toBeInstanceOf(CoreError)
          rollback.retry()
          if (each.operation === 'step' && world.tick === tick) call()
          tally.retried++
          sameRestores = false
        }
      }
      expect(world.hash()).toBe(twin.world.hash())
      expect([rollback.firstTick, rollback.lastTick]).toEqual([twin.rollback.firstTick, twin.rollback.lastTick])
      for (const { world } of [game, twin]) world.frame(10, 0)
      if (sameRestores) expect(game.seen.frame).toEqual(twin.seen.frame)
    }
    const copy = createFaultyGame({ tools: false }).world
    expect(openReplay(copy, game.recorder.save()).run()).toBeUndefined()
    expect(copy.tick).toBe(world.tick)
  })
  fc.assert(property, { seed: 10, numRuns: 300 })
  expect([...tally.refused].sort()).toEqual(['correct', 'emit', 'hash', 'input', 'open', 'restore', 'save', 'seek'])
  expect([...tally.kinds].sort()).toEqual([...KINDS].sort())
  expect(tally.retried).toBeGreaterThan(100)
})

test('whichever user code throws in a replay, seeking again reaches the recorded state', () => {
  const property = fc.property(fc.array(move, { maxLength: 6 }), (moves) => {
    const game = createFaultyGame({ tools: false })
    const replay = openReplay(game.world, otherReplay)
    for (const each of moves) {
      const seek = () => replay.seek(each.n % otherSnapshots.length)
      if (attempt(game, seek, each)) seek()
      expect(game.world.snapshot()).toEqual(otherSnapshots[game.world.tick])
    }
    expect(replay.run()).toBeUndefined()
  })
  fc.assert(property, { seed: 11, numRuns: 60 })
})
