import { viewOf } from '../../format/bytes'
import { typeNamed } from '../../format/field-types'
import { Capture, type Image } from '../../format/image'
import { cellsType, pack } from '../../format/packing'
import { parseKey, sectionKey } from '../../format/section-key'
import { rangesOf, sizeOfRanges } from '../../slots/ranges'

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
