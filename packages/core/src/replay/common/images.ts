import { sameBytes } from '../../format/bytes'
import type { Image } from '../../format/image'
import { sectionKey } from '../../format/section-key'
import { canonical } from '../../format/snapshot-file'

/** Waiting inputs belong to the next tick, and when they happen to arrive is no part of a run. */
export function withoutPendingInputs(image: Image): Image {
  const copy = new Map(image)
  copy.delete(sectionKey.inputs)
  return canonical(copy)
}

export function sameImage(a: Image, b: Image): boolean {
  return a.size === b.size && [...a].every(([key, bytes]) => b.has(key) && sameBytes(bytes, b.get(key) as Uint8Array))
}
