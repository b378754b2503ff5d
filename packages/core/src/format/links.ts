import { corrupt } from './bytes'

/**
 * A relation's section has three numbers for each link: its source's slot, its target's slot, and its place among that
 * target's sources. Links go by source slot, and then in the order of that source's targets.
 */
export const LINK_CELLS = 3

/** The indexes of the links, by target slot and then by place. A place that is out of range or taken leaves a −1. */
export function inOrderOfSources(cells: Int32Array): Int32Array {
  let highest = 0
  for (let at = 1; at < cells.length; at += LINK_CELLS) highest = Math.max(highest, cells[at])
  const starts = new Int32Array(highest + 2)
  for (let at = 1; at < cells.length; at += LINK_CELLS) starts[cells[at] + 1]++
  for (let slot = 1; slot < starts.length; slot++) starts[slot] += starts[slot - 1]
  const order = new Int32Array(cells.length / LINK_CELLS).fill(-1)
  for (let at = 0; at < cells.length; at += LINK_CELLS) {
    const [target, place] = [cells[at + 1], cells[at + 2]]
    if (place >= 0 && place < starts[target + 1] - starts[target]) order[starts[target] + place] = at / LINK_CELLS
  }
  return order
}

export function checkLinks(name: string, cells: Int32Array, generations: Int32Array): void {
  if (cells.length === 0 || cells.length % LINK_CELLS !== 0) corrupt(`relation "${name}" has the wrong size`)
  const lastSourceOf = new Int32Array(generations.length)
  for (let at = 0; at < cells.length; at += LINK_CELLS) {
    const [source, target] = [cells[at], cells[at + 1]]
    if (!(generations[source] > 0 && generations[target] > 0)) corrupt(`relation "${name}" links a dead entity`)
    if (source < cells[at - LINK_CELLS] || lastSourceOf[target] === source)
      corrupt(`relation "${name}" has a link twice, or out of order`)
    lastSourceOf[target] = source
  }
  if (inOrderOfSources(cells).includes(-1)) corrupt(`relation "${name}" has its sources out of order`)
}
