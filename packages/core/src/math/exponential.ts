import { highWord, nearest, pair, powerOfTwo } from './float'
import { EXPONENTIALS, LOGARITHMS } from './tables'

/** ln 2. The first part has 32 bits, so its product with any exponent is exact. */
const LN2_HIGH = 0.6931471806019545
const LN2_LOW = -4.2009150726810846e-11

/** Taken from a high word, it leaves the exponent, and then eight bits that find the nearest row of LOGARITHMS. */
const FIRST_ROW = 0x3fe6a800

/** Leaves in `pair[0]` e to the power of the pair's sum, which is within ±750, as 2^(n ÷ 128) eʳ. */
function expOfPair(): void {
  const high = pair[0]
  const low = pair[1]
  const steps = nearest((high + low) * 184.6649652337873)
  const r = high - steps * (LN2_HIGH / 128) + (low - steps * (LN2_LOW / 128))
  const z = r * r
  const n = steps | 0
  const row = (n & 127) * 2
  const excess = r + (EXPONENTIALS[row + 1] + z * (1 / 2 + r * (1 / 6) + z * (1 / 24 + r * (1 / 120))))
  const power = EXPONENTIALS[row]
  // In two halves, because at the ends of the range the whole power of two is not a number.
  pair[0] = (power + power * excess) * powerOfTwo(n >> 8) * powerOfTwo((n + 128) >> 8)
}

/**
 * e to the power of `x`.
 *
 * @example
 * ```ts
 * import { exp } from '@escapement/core/math'
 *
 * console.log(exp(1) === Math.E) // => true
 * ```
 */
export function exp(x: number): number {
  if (!(Math.abs(x) < 750)) return x < 0 ? 0 : x * Infinity
  pair[0] = x
  pair[1] = 0
  expOfPair()
  return pair[0]
}

/** ln(1 + r) − r + r² ÷ 2, for r within ±2⁻⁹. */
function logTail(r: number): number {
  const z = r * r
  return r * z * (1 / 3 - r * (1 / 4) + z * (1 / 5 - r * (1 / 6) + z * (1 / 7)))
}

/**
 * The natural logarithm of `x`.
 *
 * @example
 * ```ts
 * import { log } from '@escapement/core/math'
 *
 * console.log(log(Math.E)) // => 1
 * ```
 */
export function log(x: number): number {
  if (!(x > 0 && x < Infinity)) return +x === 0 ? -Infinity : x > 0 ? Infinity : NaN
  // With x = 2ᵏ (c + f), it is k ln 2 + ln c + ln(1 + f ÷ c). A subnormal x is made normal first.
  const shift = x < 1e-300 ? 64 : 0
  const normal = shift ? x * powerOfTwo(64) : x
  const word = highWord(normal) - FIRST_ROW
  const row = (word >> 10) & 0x3fc
  const k = (word >> 20) - shift
  const c = LOGARITHMS[row]
  const r = (normal * powerOfTwo(0 - (word >> 20)) - c) / c
  const whole = k * LN2_HIGH + LOGARITHMS[row + 2]
  return whole + (r + (k * LN2_LOW + LOGARITHMS[row + 3] - 0.5 * r * r + logTail(r)))
}

/** As `log`, from `pair[0]` into `pair`, but to about 66 bits, since `pow` multiplies its error by up to 745. */
function preciseLog(): void {
  const x = pair[0]
  const shift = x < 1e-300 ? 64 : 0
  const normal = shift ? x * powerOfTwo(64) : x
  const word = highWord(normal) - FIRST_ROW
  const row = (word >> 10) & 0x3fc
  const k = (word >> 20) - shift
  const c = LOGARITHMS[row]
  const inverse = LOGARITHMS[row + 1]
  const f = normal * powerOfTwo(0 - (word >> 20)) - c
  const r = f * inverse
  // Math.fround leaves 24 bits, so the products of rHigh are exact.
  const rHigh = Math.fround(r)
  const rLow = (f - rHigh * c) * inverse
  const halfSquare = 0.5 * rHigh * rHigh
  const near = rHigh - halfSquare
  const whole = k * LN2_HIGH + LOGARITHMS[row + 2]
  const high = Math.fround(whole + near)
  const small = rHigh - near - halfSquare + rLow * (1 - 0.5 * (r + rHigh)) + logTail(r)
  pair[0] = high
  pair[1] = whole - high + near + (k * LN2_LOW + LOGARITHMS[row + 3] + small)
}

/**
 * `base` to the power of `exponent`, in place of both `Math.pow` and `**`.
 *
 * @example
 * ```ts
 * import { pow } from '@escapement/core/math'
 *
 * console.log(pow(10, 3)) // => 1000
 * ```
 */
export function pow(base: number, exponent: number): number {
  if (exponent === 2) return base * base
  if (!(base > 0 && base < Infinity)) return specialPow(+base, +exponent)
  if (exponent === 0.5) return Math.sqrt(base)
  pair[0] = base
  preciseLog()
  const logHigh = pair[0]
  const estimate = exponent * logHigh
  if (!(Math.abs(estimate) < 750)) return estimate < 0 ? 0 : estimate * Infinity
  if (estimate === 0) return 1
  const high = Math.fround(exponent)
  pair[0] = high * logHigh
  pair[1] = (exponent - high) * logHigh + exponent * pair[1]
  expOfPair()
  return pair[0]
}

/** For a base that is negative, zero, infinite or NaN. */
function specialPow(base: number, exponent: number): number {
  if (exponent === 0) return 1
  const whole = Math.floor(exponent) === exponent
  const odd = whole && Math.floor(exponent / 2) !== exponent / 2
  if (base < 0 && base > -Infinity) return whole ? pow(-base, exponent) * (odd ? -1 : 1) : NaN
  const size = exp(log(Math.abs(base)) * exponent)
  return odd && (base < 0 || 1 / base < 0) ? -size : size
}
