import { ARRAYS, TYPES } from '../component/columns'
import type { FieldType } from '../component/fields'
import { cellsType, pack } from '../component/packing'
import { rangesOf, sizeOfRanges } from '../query/ranges'
import { viewOf } from '../state/bytes'
import { Capture, type Image, keyOf, pathOf } from '../state/image'

/** A rollback frame in the form that a snapshot has: columns that were copied whole are cut down to their members. */
export function tightened(image: Image): Image {
  const out = new Capture()
  for (const [key, bytes] of image) {
    const [kind, name, field, type] = pathOf(key)
    if (kind === 'loose') {
      const ranges = rangesOf(viewOf(Int32Array, image.get(keyOf('component', name)) as Uint8Array))
      const Type = cellsType(ARRAYS[TYPES.indexOf(type as FieldType)].BYTES_PER_ELEMENT)
      pack(viewOf(Type, bytes), out.array(keyOf('field', name, field, type), Type, sizeOfRanges(ranges)), ranges)
    } else out.image.set(key, bytes)
  }
  return out.image
}
