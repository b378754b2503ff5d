import { viewOf } from '../../format/bytes'
import { readCell } from '../../format/cells'
import type { TypeInfo } from '../../format/field-types'
import type { Image } from '../../format/image'
import { sectionKey } from '../../format/section-key'
import { AS_DATA, decodeValues } from '../../format/values'
import { type Entity, Handle, toEntity } from '../../slots/entity'
import { countBits } from '../../slots/ranges'

/** One value out of an image, packed or not; `undefined` if the entity is not there or lacks the component. */
export function cellIn(image: Image, entity: Entity, component: string, field: string, type: TypeInfo): unknown {
  const slot = entity & Handle.SlotMask
  const generations = viewOf(Int32Array, image.get(sectionKey.generations) as Uint8Array)
  const members = image.get(sectionKey.component(component))
  if (!members || toEntity(generations[slot], slot) !== entity) return undefined
  const bits = viewOf(Int32Array, members)
  const [word, bit] = [slot >> 5, 1 << (slot & 31)]
  if ((bits[word] & bit) === 0) return undefined

  const whole = image.get(sectionKey.unpacked(component, field, type.name))
  if (whole && type.array) return readCell(type, viewOf(type.array, whole), slot)
  const bytes = image.get(sectionKey.field(component, field, type.name)) as Uint8Array
  const membersIn = (words: Int32Array) => words.reduce((sum, each) => sum + countBits(each), 0)
  const index = membersIn(bits.subarray(0, word)) + countBits(bits[word] & (bit - 1))
  if (type.array) return readCell(type, viewOf(type.array, bytes), index)
  return decodeValues(`Field ${component}.${field}`, type, bytes, membersIn(bits), AS_DATA)[index]
}
