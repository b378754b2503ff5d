import { Block } from '../slots/slot-space'
import type { ReverseIndex } from '../store/reverse-index'
import type { Selection } from './selection'

/** Keeps slot order, except that ancestors move ahead of their first descendant. Each slot is climbed through once. */
export function parentsFirst(slots: Iterable<number>, selection: Selection, parents: ReverseIndex): number[] {
  const order: number[] = []
  const line: number[] = []
  const visited = new Uint8Array(selection.space.usedBlocks << Block.Shift)
  for (const slot of slots) {
    for (let at = slot; at !== 0 && visited[at] === 0; at = parents.target[at]) {
      visited[at] = 1
      if (selection.matches(at)) line.push(at)
    }
    while (line.length > 0) order.push(line.pop() as number)
  }
  return order
}
