import { Handle } from '../slots/entity'
import { rangesOf } from '../slots/ranges'
import { corrupt, viewOf } from './bytes'
import { decodeData } from './data'
import type { Image } from './image'
import { sectionKey } from './section-key'

// Readers of the sections that both a world and the tools for files must check.

/** An input as snapshots and replays hold it. */
export type SavedInput = readonly [name: string, payload: Uint8Array]

export function tickOf(image: Image): number {
  const section = viewOf(Float64Array, image.get(sectionKey.tick) ?? corrupt('it has no tick'))
  if (section.length !== 1 || !Number.isSafeInteger(section[0]) || section[0] < 0) corrupt('its tick is not a count')
  return section[0]
}

/** Returns how many are alive. */
export function checkEntities(generations: Int32Array, free: Int32Array): number {
  const listed = new Uint8Array(generations.length)
  for (const slot of free) {
    if (!(generations[slot] < 0) || listed[slot]++) corrupt('its list of free slots is wrong')
  }
  if (generations[0] !== 0) corrupt('slot 0 is in use')
  let alive = 0
  for (let slot = 1; slot < generations.length; slot++) {
    const generation = generations[slot]
    if (generation === 0 || Math.abs(generation) > Handle.MaxGeneration)
      corrupt(`slot ${slot} has an impossible generation`)
    if (generation < 0 && (listed[slot] === 1) === (generation === -Handle.MaxGeneration))
      corrupt(`slot ${slot} is misfiled`)
    if (generation > 0) alive++
  }
  return alive
}

/** Returns the members' ranges. */
export function checkMembers(name: string, bits: Int32Array, generations: Int32Array): Int32Array {
  if (bits.length !== (generations.length + 31) >> 5) corrupt(`component "${name}" has the wrong size`)
  const ranges = rangesOf(bits)
  for (let r = 0; r < ranges.length; r += 2) {
    for (let slot = ranges[r], end = ranges[r + 1]; slot < end; slot++) {
      if (!(generations[slot] > 0)) corrupt(`component "${name}" belongs to a dead entity`)
    }
  }
  return ranges
}

export function inputsIn(image: Image): SavedInput[] {
  const bytes = image.get(sectionKey.inputs)
  return bytes ? readInputs(decodeData(bytes)) : []
}

export function readInputs(data: unknown): SavedInput[] {
  const valid = (item: unknown[]) => Array.isArray(item) && typeof item[0] === 'string' && item[1] instanceof Uint8Array
  if (!Array.isArray(data) || !data.every(valid)) corrupt('a list of inputs is malformed')
  return data
}
