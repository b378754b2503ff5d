import { expect, onTestFinished, test, vi } from 'vitest'
import { sharedAllocator } from '..'

test('pieces are shared, aligned, zeroed and apart, in slabs and out of them', () => {
  const allocate = sharedAllocator()
  const sizes = [0, 7, 2 ** 20, 2 ** 20 + 1, 3, 30 * 2 ** 20, 30 * 2 ** 20, 49 * 2 ** 20, 5]
  const pieces = sizes.map((size) => allocate(size))
  expect(pieces.map(({ length }) => length)).toEqual(sizes)
  for (const piece of pieces.slice(1)) {
    expect([piece.buffer instanceof SharedArrayBuffer, piece.byteOffset % 16, piece[0], piece.at(-1)]).toEqual([
      true,
      0,
      0,
      0,
    ])
    piece.fill(1)
  }
  expect([pieces[1].buffer.byteLength, pieces[3].buffer === pieces[4].buffer]).toEqual([7, true])
})

test('where memory cannot be shared, it gives ordinary memory', () => {
  vi.stubGlobal('SharedArrayBuffer', undefined)
  onTestFinished(() => vi.unstubAllGlobals())
  expect(sharedAllocator()(16).buffer).toBeInstanceOf(ArrayBuffer)
})
