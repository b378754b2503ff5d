import { expect, it } from 'vitest'
import { checkRows } from './check'

const rows = (text) => text.split(' ').map((row) => row.split(',').map(Number))

it('accepts the right rows in any order', () => {
  expect(() => checkRows(rows('3,4 1,2'), rows('1,2 3,4'))).not.toThrow()
})

it.each([
  ['a value that is slightly off', '1,2 3,4.0000001'],
  ['values swapped within a row', '2,1 3,4'],
  ['values swapped between rows', '1,4 3,2'],
  ['a repeated row', '1,2 1,2'],
  ['a missing row', '1,2'],
  ['NaN', '1,2 3,NaN'],
])('rejects %s', (_, actual) => {
  expect(() => checkRows(rows(actual), rows('1,2 3,4'))).toThrow('Wrong result')
})
