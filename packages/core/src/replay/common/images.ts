import type { ReplayAccess } from '../../api/replay-access'
import { sameBytes, viewOf } from '../../format/bytes'
import { typeNamed } from '../../format/field-types'
import { Capture, type Image, type Saved } from '../../format/image'
import { cellsType, pack } from '../../format/packing'
import { parseKey, sectionKey } from '../../format/section-key'
import { canonical } from '../../format/snapshot-file'
import { rangesOf, sizeOfRanges } from '../../slots/ranges'

/** Waiting inputs belong to the next tick, and when they happen to arrive is no part of a run. */
export function withoutPendingInputs(image: Image): Image {
  const copy = new Map(image)
  copy.delete(sectionKey.inputs)
  return canonical(copy)
}

export function sameImage(a: Image, b: Image): boolean {
  return a.size === b.size && [...a].every(([key, bytes]) => b.has(key) && sameBytes(bytes, b.get(key) as Uint8Array))
}

/** A rollback frame in the form that a snapshot has: columns that were copied whole are cut down to their members. */
export function packed(image: Image): Image {
  const out = new Capture()
  for (const [key, bytes] of image) {
    const { kind, name, member, type } = parseKey(key)
    const array = typeNamed(type)?.array
    if (kind === 'unpacked' && array) {
      const ranges = rangesOf(viewOf(Int32Array, image.get(sectionKey.component(name)) as Uint8Array))
      const Type = cellsType(array.BYTES_PER_ELEMENT)
      pack(viewOf(Type, bytes), out.array(sectionKey.field(name, member, type), Type, sizeOfRanges(ranges)), ranges)
    } else out.image.set(key, bytes)
  }
  return out.image
}

/**
 * The state just after `loaded` was restored. That restore is whole and cannot be refused any more, so if the world
 * cannot be saved now, the image that it came from stands in. The next hash reports the fault.
 */
export function captureAfterLoad(access: ReplayAccess, loaded: Saved): Saved {
  try {
    return access.capture()
  } catch {
    // Copied, since the image may be a view of the caller's file.
    const sections = Array.from(packed(loaded.image), ([key, bytes]) => [key, bytes.slice()] as const)
    return { image: new Map(sections), held: loaded.held }
  }
}
