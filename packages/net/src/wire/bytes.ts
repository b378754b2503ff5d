import { malformed } from './close-reason'

const float = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8))

export class Writer {
  private bytes: Uint8Array<ArrayBuffer>
  private length = 0

  constructor(expectedBytes = 64) {
    this.bytes = new Uint8Array(expectedBytes)
  }

  byte(value: number): this {
    this.reserve(1)
    this.bytes[this.length++] = value
    return this
  }

  u16(value: number): this {
    return this.byte(value & 0xff).byte((value >> 8) & 0xff)
  }

  /** Seven bits a byte, the lowest first, for any safe integer from 0. */
  uint(value: number): this {
    let rest = value
    for (; rest > 0x7f; rest = Math.floor(rest / 0x80)) this.byte((rest % 0x80) | 0x80)
    return this.byte(rest)
  }

  float(value: number, size: 4 | 8): this {
    if (size === 4) float.setFloat32(0, value)
    else float.setFloat64(0, value)
    for (let i = 0; i < size; i++) this.byte(float.getUint8(i))
    return this
  }

  raw(bytes: Uint8Array): this {
    this.reserve(bytes.length)
    this.bytes.set(bytes, this.length)
    this.length += bytes.length
    return this
  }

  block(bytes: Uint8Array): this {
    return this.uint(bytes.length).raw(bytes)
  }

  /** As UTF-16 code units, which keeps any string whole and needs nothing of the runtime. */
  text(value: string): this {
    this.uint(value.length)
    for (let i = 0; i < value.length; i++) this.uint(value.charCodeAt(i))
    return this
  }

  list<T>(items: readonly T[], write: (item: T) => void): this {
    this.uint(items.length)
    for (const item of items) write(item)
    return this
  }

  finish(): Uint8Array<ArrayBuffer> {
    return this.bytes.slice(0, this.length)
  }

  private reserve(count: number): void {
    if (this.length + count <= this.bytes.length) return
    const grown = new Uint8Array(2 * this.length + count + 16)
    grown.set(this.bytes)
    this.bytes = grown
  }
}

/** Reads what a {@link Writer} wrote. Whatever the bytes, it throws nothing but a `Refusal`. */
export class Reader {
  offset = 0

  constructor(private readonly bytes: Uint8Array) {}

  get remaining(): number {
    return this.bytes.length - this.offset
  }

  byte(): number {
    return this.remaining > 0 ? this.bytes[this.offset++] : malformed('it is cut short')
  }

  u16(): number {
    return this.byte() | (this.byte() << 8)
  }

  uint(max = Number.MAX_SAFE_INTEGER): number {
    for (let i = 0, value = 0, unit = 1; i < 8; i++, unit *= 0x80) {
      const byte = this.byte()
      value += (byte & 0x7f) * unit
      if (value > max) break
      if (byte < 0x80) return value
    }
    return malformed('a number is too large')
  }

  float(size: 4 | 8): number {
    for (let i = 0; i < size; i++) float.setUint8(i, this.byte())
    const value = size === 4 ? float.getFloat32(0) : float.getFloat64(0)
    return Number.isFinite(value) ? value : malformed('a number is not finite')
  }

  /** A view, valid for as long as the bytes are. */
  raw(length: number): Uint8Array {
    if (length > this.remaining) malformed('it is cut short')
    this.offset += length
    return this.bytes.subarray(this.offset - length, this.offset)
  }

  /** A copy. */
  block(max?: number): Uint8Array {
    return new Uint8Array(this.raw(this.uint(max)))
  }

  text(max?: number): string {
    return this.list(() => String.fromCharCode(this.uint(0xffff)), max).join('')
  }

  /** Each item takes a byte at least, so a false count runs out of bytes and not of memory. */
  list<T>(read: () => T, max?: number): T[] {
    const items: T[] = []
    for (let left = this.uint(max); left > 0; left--) items.push(read())
    return items
  }

  end(): void {
    if (this.remaining > 0) malformed('it has bytes left over')
  }
}

export function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  return a === b || (a.length === b.length && a.every((byte, i) => byte === b[i]))
}
