import { expect, test } from 'vitest'
import { Allocator } from './allocator'

const columnsOf = (count, length) => {
  const allocator = new Allocator(Array(count).fill(4 * length))
  return Array.from({ length: count }, () => allocator.column(Float32Array, length))
}

test.each([
  ['of their own', 4],
  ['in a slab', 16],
])('large columns %s start at different places in a page', (_, count) => {
  const places = columnsOf(count, 2 ** 16).map(({ byteOffset }) => byteOffset % 4096)
  expect(new Set(places).size).toBe(count)
  expect(places.filter((place) => place % 16 !== 0)).toEqual([])
})

test.each([2 ** 20 - 1, 3 * 2 ** 20, 12 * 2 ** 20 - 32])(
  'columns of %i cells fit, padding and all, and never overlap',
  (length) => {
    const columns = columnsOf(13, length)
    const end = ({ byteOffset }) => byteOffset + 128 * Math.ceil(length / 32)
    for (const [i, column] of columns.entries()) {
      expect(end(column)).toBeLessThanOrEqual(column.buffer.byteLength)
      if (columns[i + 1]?.buffer === column.buffer) expect(end(column)).toBeLessThanOrEqual(columns[i + 1].byteOffset)
    }
  },
)
