import { expect, test } from 'vitest'
import { retakeNoisy } from './retake'

function retake(stolen, budgetSeconds, next) {
  const taken = []
  const results = stolen.map((stolenMs, name) => ({ name, seconds: 5, stolenMs }))
  const kept = retakeNoisy(results, budgetSeconds, (earlier) => {
    taken.push(earlier.name)
    return { ...earlier, stolenMs: next.shift() }
  })
  return { taken, kept: kept.map(({ stolenMs }) => stolenMs) }
}

test('noisy results take turns until they are calm', () => {
  expect(retake([100, 0, 100], 100, [50, 10, 20])).toEqual({ taken: [0, 2, 0], kept: [20, 0, 10] })
})

test('it keeps the calmest attempt when the budget runs out', () => {
  expect(retake([100], 12, [50, 70, 0])).toEqual({ taken: [0, 0], kept: [50] })
})
