import { fail } from '../errors/core-error'
import type { ArrayType } from '../slots/array-type'

export function corrupt(reason: string): never {
  fail('corrupt-data', `The saved data is corrupt: ${reason}.`)
}

export function bytesOf(view: ArrayBufferView): Uint8Array {
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength)
}

/** Reads bytes as numbers, in place unless they are misaligned. */
export function viewOf<T>(Type: ArrayType<T>, bytes: Uint8Array): T {
  const width = Type.BYTES_PER_ELEMENT
  if (bytes.length % width !== 0) corrupt('an array ends in the middle of a number')
  const aligned = bytes.byteOffset % width === 0 ? bytes : new Uint8Array(bytes)
  return new Type(aligned.buffer, aligned.byteOffset, bytes.length / width)
}

export function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) return false
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false
  return true
}

export class ByteWriter {
  length = 0
  private buffer: Uint8Array<ArrayBuffer>

  constructor(size = 64) {
    this.buffer = new Uint8Array(size)
  }

  /** Seven bits to a byte, low bits first. Arithmetic and not shifts, since entities need 53 bits. */
  uint(value: number): void {
    this.reserve(8)
    let rest = value
    for (; rest > 127; rest = Math.floor(rest / 128)) this.buffer[this.length++] = (rest & 127) | 128
    this.buffer[this.length++] = rest
  }

  /** By UTF-16 code unit, because UTF-8 would lose a lone surrogate. */
  text(value: string): void {
    this.uint(value.length)
    for (let i = 0; i < value.length; i++) this.uint(value.charCodeAt(i))
  }

  raw(bytes: Uint8Array): void {
    this.reserve(bytes.length)
    this.buffer.set(bytes, this.length)
    this.length += bytes.length
  }

  block(bytes: Uint8Array): void {
    this.uint(bytes.length)
    this.raw(bytes)
  }

  /** Leaves zeros. */
  skip(count: number): void {
    this.reserve(count)
    this.length += count
  }

  finish(): Uint8Array<ArrayBuffer> {
    return this.buffer.subarray(0, this.length)
  }

  private reserve(count: number): void {
    if (this.length + count <= this.buffer.length) return
    const old = this.buffer
    this.buffer = new Uint8Array(Math.max(old.length * 2, this.length + count))
    this.buffer.set(old)
  }
}

/** Well within the number of arguments that engines allow. */
const TEXT_PIECE = 4096

export class ByteReader {
  constructor(
    readonly bytes: Uint8Array,
    public offset = 0,
  ) {}

  get remaining(): number {
    return this.bytes.length - this.offset
  }

  uint(): number {
    let value = 0
    for (let scale = 1; scale < 2 ** 53; scale *= 128) {
      if (this.remaining <= 0) corrupt('it ends early')
      const byte = this.bytes[this.offset++]
      value += (byte & 127) * scale
      if (byte < 128 && value <= Number.MAX_SAFE_INTEGER) return value
    }
    corrupt('a number is too long')
  }

  /** The number of things that follow. Each takes a byte at least, so this bounds any allocation by the input's size. */
  count(): number {
    const count = this.uint()
    if (count > this.remaining) corrupt('a length runs past the end')
    return count
  }

  /** In large pieces: a string that grows by one letter at a time is kept as a tree, at 30 times the size. */
  text(): string {
    const pieces: string[] = []
    for (let left = this.count(); left > 0; left -= TEXT_PIECE) {
      const units: number[] = []
      for (let i = Math.min(left, TEXT_PIECE); i > 0; i--) units.push(this.uint())
      pieces.push(String.fromCharCode(...units))
    }
    return pieces.length === 1 ? pieces[0] : pieces.join('')
  }

  raw(length: number): Uint8Array {
    if (length > this.remaining) corrupt('it ends early')
    this.offset += length
    return this.bytes.subarray(this.offset - length, this.offset)
  }

  block(): Uint8Array {
    return this.raw(this.uint())
  }

  end(): void {
    if (this.remaining !== 0) corrupt('there are bytes left over')
  }
}
