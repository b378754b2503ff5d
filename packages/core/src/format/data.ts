import { show } from '../errors/wording'
import type { ArrayType } from '../slots/array-type'
import { ByteReader, ByteWriter, bytesOf, corrupt, viewOf } from './bytes'

// Plain data as bytes: a tag, then the content. Unlike JSON it keeps −0, NaN, infinities and undefined, and it refuses
// what it cannot keep. The numbers of the tags are part of the save format.
const CONSTANTS: readonly unknown[] = [undefined, null, false, true, Number.NaN]
const [UINT, NEGATIVE, FLOAT, TEXT, ARRAY, OBJECT, MAP, SET, TYPED] = [5, 6, 7, 8, 9, 10, 11, 12, 13]
const TYPED_ARRAYS = [
  Int8Array,
  Uint8Array,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
]
const MAX_DEPTH = 64

const float = new Float64Array(1)
const floatBytes = new Uint8Array(float.buffer)

/** NaN has many bit patterns, and which one arithmetic gives depends on the processor. */
export function unifyNaNs(floats: Float32Array | Float64Array): void {
  const words = viewOf(Int32Array, bytesOf(floats))
  const step = floats.BYTES_PER_ELEMENT / 4
  const exponent = step === 1 ? 0x7f800000 : 0x7ff00000
  for (let w = step - 1; w < words.length; w += step) {
    if ((words[w] & exponent) !== exponent || !Number.isNaN(floats[(w + 1) / step - 1])) continue
    words[w - step + 1] = 0
    words[w] = step === 1 ? 0x7fc00000 : 0x7ff80000
  }
}

export function encodeData(value: unknown): Uint8Array {
  const out = new ByteWriter()
  writeData(out, value)
  return out.finish()
}

export function decodeData(bytes: Uint8Array): unknown {
  const input = new ByteReader(bytes)
  const value = readData(input)
  input.end()
  return value
}

/** The start of an array or Map that is written item by item. A Map's keys and values each count. */
export function writeListHead(out: ByteWriter, kind: 'array' | 'map', count: number): void {
  out.uint(kind === 'map' ? MAP : ARRAY)
  out.uint(count)
}

/** The number of items that follow, or `undefined` if the next value is of another kind. */
export function readListHead(input: ByteReader, kind: 'array' | 'map'): number | undefined {
  return input.uint() === (kind === 'map' ? MAP : ARRAY) ? input.count() : undefined
}

export function writeData(out: ByteWriter, value: unknown, depth = 0): void {
  if (typeof value === 'number' && !Number.isNaN(value)) {
    const whole = Number.isSafeInteger(value) && !Object.is(value, -0)
    out.uint(whole ? (value < 0 ? NEGATIVE : UINT) : FLOAT)
    float[0] = value
    if (whole) out.uint(Math.abs(value))
    else out.raw(floatBytes)
  } else if (typeof value === 'string') {
    out.uint(TEXT)
    out.text(value)
  } else if (typeof value === 'object' && value !== null) {
    if (depth >= MAX_DEPTH) throw new TypeError(`it refers to itself, or is nested more than ${MAX_DEPTH} deep`)
    writeObject(out, value, depth + 1)
  } else {
    const tag = CONSTANTS.findIndex((constant) => Object.is(constant, value))
    if (tag < 0) notPlain(value)
    out.uint(tag)
  }
}

function writeObject(out: ByteWriter, value: object, depth: number): void {
  const prototype = Object.getPrototypeOf(value)
  const list = (tag: number, items: readonly unknown[]) => {
    out.uint(tag)
    out.uint(items.length)
    for (const item of items) writeData(out, item, depth)
  }
  // Array.prototype is itself an array, in any realm. An instance of a subclass would come back without its methods.
  if (Array.isArray(value) && Array.isArray(prototype)) list(ARRAY, value)
  else if (!prototype || !Object.getPrototypeOf(prototype)) list(OBJECT, flatten(Object.entries(value)))
  else if (prototype === Map.prototype) list(MAP, flatten(value as Map<unknown, unknown>))
  else if (prototype === Set.prototype) list(SET, [...(value as Set<unknown>)])
  else {
    // Bytes are bytes, so Node's Buffer passes.
    const type = TYPED_ARRAYS.findIndex(
      (Type) => prototype === Type.prototype || (Type === Uint8Array && value instanceof Type),
    )
    if (type < 0) notPlain(value)
    const floats = value instanceof Float32Array || value instanceof Float64Array ? value.slice() : undefined
    if (floats) unifyNaNs(floats)
    out.uint(TYPED + type)
    out.block(bytesOf(floats ?? (value as Uint8Array)))
  }
}

/** `Array.prototype.flat` would be the largest cost of saving many small objects. */
function flatten(entries: Iterable<[unknown, unknown]>): unknown[] {
  const items: unknown[] = []
  for (const entry of entries) items.push(entry[0], entry[1])
  return items
}

function notPlain(value: unknown): never {
  throw new TypeError(`it holds ${show(value)}, which is not plain data. Give it a codec that turns it into plain data`)
}

export function readData(input: ByteReader, depth = 0): unknown {
  const tag = input.uint()
  if (tag < UINT) return CONSTANTS[tag]
  if (tag === UINT) return input.uint()
  if (tag === NEGATIVE) return -input.uint()
  if (tag === TEXT) return input.text()
  if (tag === FLOAT) {
    floatBytes.set(input.raw(8))
    return float[0]
  }
  if (tag >= TYPED) {
    const Type: ArrayType<unknown> = TYPED_ARRAYS[tag - TYPED] ?? corrupt('a value has an unknown tag')
    return viewOf(Type, new Uint8Array(input.block()))
  }
  if (depth >= MAX_DEPTH) corrupt('a value is nested too deep')
  const items: unknown[] = []
  for (let left = input.count(); left > 0; left--) items.push(readData(input, depth + 1))
  if (tag === ARRAY) return items
  if (tag === SET) return new Set(items)
  const entries: [unknown, unknown][] = []
  for (let i = 0; i < items.length; i += 2) {
    if (tag === OBJECT && typeof items[i] !== 'string') corrupt('a key is not a string')
    entries.push([items[i], items[i + 1]])
  }
  // fromEntries defines its properties, so a key of "__proto__" is harmless.
  return tag === MAP ? new Map(entries) : Object.fromEntries(entries)
}
