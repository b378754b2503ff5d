import type { Layout } from '../component/layout'
import { ByteReader, ByteWriter, bytesOf, corrupt, joinBytes, viewOf } from '../format/bytes'
import { writeCell } from '../format/cells'
import { codecOf } from '../format/codec'
import type { Image, Source } from '../format/image'
import { cellsType, pack, unpack } from '../format/packing'
import {
  cellsIn,
  type EncodedColumn,
  forEachBit,
  LONG_AGO,
  type Page,
  type PageColumn,
  type Pages,
  type Tables,
} from '../format/pages'
import { sectionKey } from '../format/section-key'
import { checkEntities, checkMembers } from '../format/sections'
import { decodeValues, encodeValues } from '../format/values'
import { rangesOf, sizeOfRanges } from '../slots/ranges'
import { Block } from '../slots/slot-space'
import type { Stores } from '../store/stores'

// Entities and components as the sections of a file, and back.

/** A page's strings as they stand in a file. A column of a page never changes, so it is encoded once. */
const encodedStrings = new WeakMap<PageColumn, Uint8Array>()
/** The latest section that began with a page's strings. */
const joinedStrings = new WeakMap<Uint8Array, { pieces: Uint8Array[]; bytes: Uint8Array }>()

/** Only the members' values are written: what other slots hold is a leftover of history. */
export function writeTables(tables: Tables, stores: Stores, image: Image): void {
  image.set(sectionKey.generations, joinBytes(tables.generations.map(bytesOf)))
  image.set(sectionKey.free, bytesOf(tables.free))
  for (const [name, { layout }] of stores.byName) {
    const bits = new Int32Array((tables.highest >> 5) + 1)
    const pages = (tables.components.get(name) ?? []).filter((page, block): page is Page => {
      if (page) bits.set(page.bits, block * Block.Words)
      return page !== undefined
    })
    // One that nobody has is left out, so merely asking about it is free.
    if (pages.length === 0) continue
    image.set(sectionKey.component(name), bytesOf(bits))
    const ranges = pages.map((page) => rangesOf(page.bits))
    const write = (column: number) => writeField(layout, column, pages, ranges)
    for (const field of layout.declared) {
      if (!field.spec.transient)
        image.set(sectionKey.field(name, field.name, field.spec.type), layout.sectionOf(field, write))
    }
  }
}

export function writeField(layout: Layout, field: number, pages: Page[], ranges: Int32Array[]): Uint8Array {
  const type = layout.types[field]
  if (type.array) {
    const Type = cellsType(type.array.BYTES_PER_ELEMENT)
    const sizes = ranges.map(sizeOfRanges)
    const packed = viewOf(Type, new Uint8Array(sizes.reduce((sum, size) => sum + size) * Type.BYTES_PER_ELEMENT))
    for (let i = 0, at = 0; i < pages.length; at += sizes[i++]) {
      pack(viewOf(Type, pages[i].columns[field] as Int32Array), packed, at, ranges[i])
    }
    return bytesOf(packed)
  }
  if (type.holds === 'object') {
    const out = new ByteWriter()
    for (const { bits, encoded } of pages) forEachBit(bits, (i) => out.block(encoded[field]?.[i] as Uint8Array))
    return out.finish()
  }
  return joinOnce(
    pages.map(({ bits, columns: { [field]: column } }) => {
      let bytes = encodedStrings.get(column)
      if (!bytes) {
        const values: unknown[] = []
        forEachBit(bits, (i) => values.push(column[i]))
        bytes = encodeValues(layout.describe(field), type, values, {})
        encodedStrings.set(column, bytes)
      }
      return bytes
    }),
  )
}

function joinOnce(pieces: Uint8Array[]): Uint8Array {
  const known = joinedStrings.get(pieces[0])
  if (known?.pieces.length === pieces.length && known.pieces.every((piece, i) => piece === pieces[i]))
    return known.bytes
  const bytes = joinBytes(pieces)
  joinedStrings.set(pieces[0], { pieces, bytes })
  return bytes
}

/** Objects stay encoded, and transient fields empty. Nothing of the result lies in the file's memory. */
export function readTables(input: Source, stores: Stores): Tables {
  const all = input.array(sectionKey.generations, Int32Array).slice()
  const free = input.array(sectionKey.free, Int32Array).slice()
  const alive = checkEntities(all, free)
  const generations = inBlocks(all, Block.Slots)
  const components = new Map<string, Pages>()
  for (const [name, { layout }] of stores.byName) {
    const bytes = layout.transient ? undefined : input.take(sectionKey.component(name))
    if (!bytes) continue
    const bits = viewOf(Int32Array, bytes).slice()
    const count = sizeOfRanges(checkMembers(name, bits, all))
    const readers = layout
      .columnsIn((field, type) => input.take(sectionKey.field(name, field, type)))
      .map((section, field) => fieldReader(layout, field, count, section))
    const pages = inBlocks(bits, Block.Words).map((words) => {
      let { length } = words
      while (length > 0 && words[length - 1] === 0) length--
      if (length === 0) return undefined
      const bits = words.subarray(0, length)
      const read = readers.map((next) => next(bits))
      return { bits, columns: read.map(([column]) => column), encoded: read.map(([, encoded]) => encoded) }
    })
    components.set(name, pages)
  }
  return { time: LONG_AGO, count: alive, highest: all.length - 1, generations, free, components }
}

function inBlocks(words: Int32Array, size: number): Int32Array[] {
  return Array.from({ length: Math.ceil(words.length / size) }, (_, i) => words.subarray(i * size, (i + 1) * size))
}

/** Checks a field's section, and returns the function that takes the next page's values out of it. */
function fieldReader(
  layout: Layout,
  field: number,
  count: number,
  bytes: Uint8Array | undefined,
): (bits: Int32Array) => [PageColumn, EncodedColumn?] {
  const [type, spec, what] = [layout.types[field], layout.fields[field], layout.describe(field)]
  if (spec.transient) return () => [[]]
  const width = type.array?.BYTES_PER_ELEMENT ?? 0
  const blank = ({ length }: Int32Array) => (width ? new Int32Array(length * 8 * width) : new Array(length << 5))
  let at = 0
  if (bytes && width) {
    const Type = cellsType(width)
    const packed = viewOf(Type, bytes)
    if (packed.length !== count) corrupt(`${what} has the wrong number of values`)
    return (bits) => {
      const [column, ranges] = [blank(bits) as Int32Array, rangesOf(bits)]
      unpack(packed, at, viewOf(Type, column), ranges)
      at += sizeOfRanges(ranges)
      return [column]
    }
  }
  const staysEncoded = bytes && type.holds === 'object' && codecOf(what, spec)
  // Without a section, the field has been added since the save.
  const values = staysEncoded ? blocksOf(bytes, count) : bytes && decodeValues(what, type, bytes, count, spec)
  return (bits) => {
    const column = blank(bits)
    const cells = cellsIn(type, column) as unknown[]
    forEachBit(bits, (i) => writeCell(type, cells, i, values ? values[at++] : layout.defaultOf(field)))
    return staysEncoded ? [[], column as EncodedColumn] : [column]
  }
}

function blocksOf(bytes: Uint8Array, count: number): Uint8Array[] {
  const items = new ByteReader(bytes)
  const blocks = Array.from({ length: count }, () => new Uint8Array(items.block()))
  items.end()
  return blocks
}
