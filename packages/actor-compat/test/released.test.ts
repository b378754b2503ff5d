import { createHash } from 'node:crypto'
import { createRollback } from '@escapement/core/replay'
import { expect, test } from 'vitest'
import { createTown, Visit } from './town'

// Every value here came from the first release. Peers on different releases must agree, so never update them.

const digest = (data) => createHash('sha256').update(data).digest('hex').slice(0, 16)

function play(seed) {
  const { world, calls, run } = createTown(seed)
  const hashes = [1, 49, 250].map((ticks) => {
    run(ticks)
    return world.hash()
  })
  return { hashes, file: digest(world.snapshot()), calls: [calls.length, digest(calls.join())] }
}

test.each([
  [1, ['97c868f11fcaab2c', '5ae0cb0d30856159', 'da85d654731d34d9'], 'f779ee97536761ad', [7885, '75557e700c5c2962']],
  [2, ['c9290c06ff6097a2', '1edc32c12203762d', '4414fef784c94776'], '684702c744b68738', [4264, 'ec3e90d603065cfc']],
  [
    'three',
    ['5208deeaa4464ede', '6a094453a750760f', '3a8f843e648048d4'],
    '0a5de872c0088b3c',
    [8204, 'f8de012ba4edcb09'],
  ],
])('town %s has the hashes, the file and the order of hooks that it was released with', (seed, hashes, file, calls) => {
  expect(play(seed)).toEqual({ hashes, file, calls })
})

test('so has one that rolls back for late inputs, and is then carried on by another world', () => {
  const [first, second] = [createTown(4), createTown(5)]
  const rollback = createRollback(first.world, { pastTicks: 8 })
  for (let round = 0; round < 15; round++) {
    first.run(7)
    rollback.input(first.world.tick - 1 - (round % 6), Visit, round % 2 ? 'inn' : 'square')
  }
  second.world.restore(first.world.snapshot())
  second.run(60)
  expect([first.world.hash(), second.world.hash()]).toEqual(['cb5c4d76499ee6a1', '6a8bb8303fef14e7'])
  expect([second.people.size, second.pets.size]).toEqual([20, 29])
})
