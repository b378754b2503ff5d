import { expect, test } from 'vitest'
import { Place } from './places'

test.each([
  ['at the front', () => 0],
  ['at the end', (length) => length - 1],
  ['between the last two to come', (length) => length >> 1],
  ['all over', (length) => ((length * 7919) % 104_729) % length],
])('ranks rise along the list, when places are put %s', (_, pick) => {
  const list = [new Place()]
  for (let i = 0; i < 3000; i++) {
    const at = pick(list.length)
    list.splice(at + 1, 0, new Place())
    list[at + 1].putAfter(list[at])
    if (i % 7 === 6) list.splice(1 + (i % (list.length - 1)), 1)[0].remove()
    expect(list.findIndex((place, n) => n > 0 && place.rank <= list[n - 1].rank)).toBe(-1)
  }
})
