import { pair } from './float'
import { reduceAngle } from './reduce-angle'

/** sin(x + low) − x, for x within ±π/4. */
function sineTail(x: number, low: number): number {
  const z = x * x
  const w = z * z
  const series =
    0.008333333333333331 +
    z * -0.0001984126984126506 +
    w * (2.7557319219334436e-6 + z * -2.5052106230805403e-8 + w * (1.6058531358729018e-10 + z * -7.586681777999908e-13))
  return x * z * (z * series - 0.16666666666666666) + low * (1 - 0.5 * z)
}

const cosineHead = (x: number): number => 1 - 0.5 * (x * x)

/** cos(x + low) − cosineHead(x), for x within ±π/4. */
function cosineTail(x: number, low: number): number {
  const z = x * x
  const w = z * z
  const series =
    0.041666666666666664 +
    z * -0.0013888888888887395 +
    w * (2.4801587298762816e-5 + z * -2.755731727024068e-7 + w * (2.087614595808494e-9 + z * -1.1382610070998325e-11))
  return 1 - (1 - 0.5 * z) - 0.5 * z + (w * series - x * low)
}

/** Turns `pair[0]` into the sine of that angle plus so many quarter turns. */
function sineAfter(quarterTurns: number): void {
  const turns = reduceAngle() + quarterTurns
  const x = pair[0]
  const value = turns & 1 ? cosineHead(x) + cosineTail(x, pair[1]) : x + sineTail(x, pair[1])
  pair[0] = value * (1 - (turns & 2))
}

/**
 * The sine of an angle in radians.
 *
 * @example
 * ```ts
 * import { sin } from '@escapement/core/math'
 *
 * console.log(sin(Math.PI / 2)) // => 1
 * ```
 */
export function sin(x: number): number {
  const size = Math.abs(x)
  if (size < 1e-9) return +x
  if (size < 0.785) return +x + sineTail(x, 0)
  if (!(size < Infinity)) return NaN
  pair[0] = size
  sineAfter(x < 0 ? 2 : 0)
  return pair[0]
}

/**
 * The cosine of an angle in radians.
 *
 * @example
 * ```ts
 * import { cos } from '@escapement/core/math'
 *
 * console.log(cos(Math.PI)) // => -1
 * ```
 */
export function cos(x: number): number {
  const size = Math.abs(x)
  if (size < 0.785) return cosineHead(size) + cosineTail(size, 0)
  if (!(size < Infinity)) return NaN
  pair[0] = size
  sineAfter(1)
  return pair[0]
}

/**
 * The tangent of an angle in radians.
 *
 * @example
 * ```ts
 * import { tan } from '@escapement/core/math'
 *
 * console.log(tan(1)) // => 1.5574077246549023
 * ```
 */
export function tan(x: number): number {
  const size = Math.abs(x)
  if (size < 1e-9) return +x
  if (!(size < Infinity)) return NaN
  pair[0] = size
  const odd = reduceAngle() & 1
  const rest = pair[0]
  const low = pair[1]
  const head = cosineHead(rest)
  const sine = sineTail(rest, low)
  const cosine = cosineTail(rest, low)
  const value = divide(odd ? -head : rest, odd ? -cosine : sine, odd ? rest : head, odd ? sine : cosine)
  return x < 0 ? -value : value
}

/** (a + aTail) ÷ (b + bTail). Rounding both sums first could cost more than 2 ulp. */
function divide(a: number, aTail: number, b: number, bTail: number): number {
  const inverse = 1 / (b + bTail)
  // Math.fround leaves 24 bits, so the product of these two is exact.
  const guess = Math.fround((a + aTail) * inverse)
  const bHigh = Math.fround(b)
  return guess + (a - guess * bHigh + aTail - guess * (b - bHigh + bTail)) * inverse
}
