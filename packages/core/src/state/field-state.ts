import { bytesOf, corrupt, viewOf } from '../format/bytes'
import { type Column, writeCell } from '../format/cells'
import type { Capture, Source } from '../format/image'
import { cellsOf, cellsType, pack, unpack } from '../format/packing'
import { sectionKey } from '../format/section-key'
import { decodeValues, encodeValues } from '../format/values'
import { forEachSlot, sizeOfRanges } from '../slots/ranges'
import type { Store } from '../store/store'

function describe({ name, layout }: Store, field: number) {
  const type = layout.types[field]
  return {
    type,
    key: sectionKey.field(name, layout.names[field], type.name),
    unpackedKey: sectionKey.unpacked(name, layout.names[field], type.name),
    what: `Field ${name}.${layout.names[field]}`,
    spec: layout.fields[field],
  }
}

/** Saves the members' values only: what other slots hold is a leftover of history. */
export function saveField(store: Store, field: number, ranges: Int32Array, out: Capture): void {
  const { type, key, unpackedKey, what, spec } = describe(store, field)
  const column = store.columns[field]
  if (type.array) {
    const cells = cellsOf(column)
    const Type = cellsType(cells.BYTES_PER_ELEMENT)
    const [size, end] = [sizeOfRanges(ranges), ranges[ranges.length - 1]]
    // One long copy beats many short ones, unless most of it would be gaps.
    if (out.unpacked && end <= size * 4) out.array(unpackedKey, Type, end).set(cells.subarray(0, end))
    else pack(cells, out.array(key, Type, size), ranges)
  } else if (!spec.transient) {
    out.image.set(key, encodeValues(what, type, valuesIn(column, ranges), spec))
  }
}

/** `survives` tells whether the entity that the snapshot has in a slot has this component now. */
export function loadField(
  store: Store,
  field: number,
  ranges: Int32Array,
  input: Source,
  survives: (slot: number) => boolean,
): () => void {
  const { type, key, unpackedKey, what, spec } = describe(store, field)
  const column = store.columns[field]
  const whole = input.trusted && input.take(unpackedKey)
  if (whole) return () => bytesOf(column as Uint8Array).set(whole)
  const bytes = spec.transient ? undefined : input.take(key)
  if (bytes && type.array) {
    const cells = cellsOf(column)
    const packed = viewOf(cellsType(cells.BYTES_PER_ELEMENT), bytes)
    if (packed.length !== sizeOfRanges(ranges)) corrupt(`${what} has the wrong number of values`)
    return () => unpack(packed, cells, ranges)
  }
  let values: unknown[] = []
  if (bytes) values = decodeValues(what, type, bytes, sizeOfRanges(ranges), spec)
  else {
    // The field is transient, or has been added since the save.
    const fresh = () => (spec.create ? spec.create() : spec.initial)
    forEachSlot(ranges, (slot) => values.push(spec.transient && survives(slot) ? column[slot] : fresh()))
  }
  return () => forEachSlot(ranges, (slot, i) => writeCell(type, column, slot, values[i]))
}

/** Keeps the members' values, with objects by reference. */
export function checkpointField(store: Store, field: number, ranges: Int32Array): () => void {
  const [type, column] = [store.layout.types[field], store.columns[field]]
  if (type.array) {
    const cells = cellsOf(column)
    const copy = cells.slice(0, ranges.at(-1) ?? 0)
    return () => cells.set(copy)
  }
  const values = valuesIn(column, ranges)
  return () => forEachSlot(ranges, (slot, i) => writeCell(type, column, slot, values[i]))
}

function valuesIn(column: Column, ranges: Int32Array): unknown[] {
  const values: unknown[] = []
  forEachSlot(ranges, (slot) => values.push(column[slot]))
  return values
}
