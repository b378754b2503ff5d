import { expect, test } from 'vitest'
import { encodeData } from './data'

test('objects and Maps are written as keys and values in turn, with arrays among them kept whole', () => {
  expect([...encodeData({ a: [1], b: null })]).toEqual([10, 4, 8, 1, 97, 9, 1, 5, 1, 8, 1, 98, 1])
  expect([...encodeData(new Map([[[2], [3]]]))]).toEqual([11, 2, 9, 1, 5, 2, 9, 1, 5, 3])
})
