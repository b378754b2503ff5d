import { highWord, powerOfTwo } from './float'
import { CUBE_ROOTS } from './tables'

/**
 * The cube root of `x`.
 *
 * @example
 * ```ts
 * import { cbrt } from '@escapement/core/math'
 *
 * console.log(cbrt(-27)) // => -3
 * ```
 */
export function cbrt(x: number): number {
  const size = Math.abs(x)
  if (!(size > 0 && size < Infinity)) return +x
  // A subnormal x is made normal first.
  const shift = size < 1e-300 ? 20 : 0
  const normal = shift ? size * powerOfTwo(60) : size
  const word = highWord(normal)
  // The exponent's bias is 3 × 341.
  const third = ((word >> 20) / 3) | 0
  const root = CUBE_ROOTS[(word >> 13) - third * 384]
  const cube = root * root * root
  const r = (normal * powerOfTwo(1023 - 3 * third) - cube) / cube
  const z = r * r
  // The series for ∛(1 + r) − 1.
  const excess = r * (1 / 3 - r * (1 / 9) + z * (5 / 81 - r * (10 / 243) + z * (22 / 729 - r * (154 / 6561))))
  const value = (root + root * excess) * powerOfTwo(third - 341 - shift)
  return x < 0 ? -value : value
}

/**
 * The square root of the sum of the squares, with no overflow or underflow on the way.
 *
 * @example
 * ```ts
 * import { hypot } from '@escapement/core/math'
 *
 * console.log(hypot(3, 4)) // => 5
 * ```
 */
export function hypot(...values: number[]): number {
  let sum = 0
  let lost = 0
  for (let i = 0; i < values.length; i++) {
    const square = values[i] * values[i]
    const next = sum + square
    lost += sum > square ? sum - next + square : square - next + sum
    sum = next
  }
  return sum > 1e-280 && sum < 1e300 ? Math.sqrt(sum + lost) : scaledHypot(...values)
}

function scaledHypot(...values: number[]): number {
  let largest = 0
  for (const value of values) {
    if (Math.abs(value) === Infinity) return Infinity
    largest = Math.max(largest, Math.abs(value))
  }
  if (!(largest > 0)) return largest
  const scale = powerOfTwo(largest < 1 ? 620 : -620)
  return hypot(...values.map((value) => value * scale)) / scale
}
