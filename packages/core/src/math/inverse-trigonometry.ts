import { HALF_PI, HALF_PI_LOW } from './reduce-angle'

/** asin(x) ÷ x − 1, where z is x² and at most ¼. */
function arcsineExcess(z: number): number {
  const w = z * z
  const v = w * w
  const first = 0.07499999999998433 + z * 0.04464285714635543 + w * (0.030381944138531247 + z * 0.02237217294214989)
  const second = 0.017352392720869973 + z * 0.013971212973552933 + w * (0.011479177415184906 + z * 0.01032281435018578)
  const third = 0.005457506718640358 + z * 0.01740087944269402 + w * (z * 0.028757851367421566 - 0.014851887071247204)
  return z * (0.16666666666666669 + z * (first + v * (second + v * third)))
}

/** `quarterTurns` × π/2 − acos(x), for x from ½ to 1, by acos(x) = 2 asin(√((1 − x) ÷ 2)). */
function minusArccosine(quarterTurns: number, x: number): number {
  const z = (1 - x) / 2
  const root = Math.sqrt(z)
  const high = Math.fround(root)
  const low = z === 0 ? 0 : (z - high * high) / (root + high)
  return quarterTurns * HALF_PI - 2 * high - (2 * (low + root * arcsineExcess(z)) - quarterTurns * HALF_PI_LOW)
}

/**
 * The angle from −π/2 to π/2 whose sine is `x`.
 *
 * @example
 * ```ts
 * import { asin } from '@escapement/core/math'
 *
 * console.log(asin(1) === Math.PI / 2) // => true
 * ```
 */
export function asin(x: number): number {
  const size = Math.abs(x)
  if (size <= 0.5) return +x + x * arcsineExcess(x * x)
  const angle = minusArccosine(1, size)
  return x < 0 ? -angle : angle
}

/**
 * The angle from 0 to π whose cosine is `x`.
 *
 * @example
 * ```ts
 * import { acos } from '@escapement/core/math'
 *
 * console.log(acos(-1) === Math.PI) // => true
 * ```
 */
export function acos(x: number): number {
  if (Math.abs(x) <= 0.5) return HALF_PI - (x - (HALF_PI_LOW - x * arcsineExcess(x * x)))
  return x < 0 ? minusArccosine(2, -x) : 0 - minusArccosine(0, x)
}

/** atan(t) − t, for t within ±⅜. */
function arctangentTail(t: number): number {
  const z = t * t
  const w = z * z
  const v = w * w
  const first = 0.19999999999999293 - z * 0.142857142855129 + w * (0.11111111088657147 - z * 0.09090907803382847)
  const second = 0.07692264465112039 - z * 0.06665757121719154 + w * (0.05869960672789805 - z * 0.05153136000424528)
  const third = 0.04137993908568892 - z * 0.022076791368182108
  return t * z * (z * (first + v * (second + v * third)) - 0.3333333333333333)
}

/**
 * The angle of (x, y) in the first quadrant, or with `mirrored` that of (−x, y). The point is first turned back by the
 * angle of slope 0, ½, 1, 2 or ∞, whichever is near, since that subtraction is exact. Each `high` has few bits.
 */
function angleOf(y: number, x: number, mirrored: boolean): number {
  let high = 0
  let low = 0
  let t: number
  if (y * 8 < x * 3) t = y / x
  else if (x * 8 < y * 3) {
    high = 1.57080078125
    low = -4.454455103380769e-6
    t = -x / y
  } else if (y * 4 < x * 3) {
    high = 0.463653564453125
    low = -5.955452318883786e-6
    t = (2 * y - x) / (2 * x + y)
  } else if (x * 4 < y * 3) {
    high = 1.107147216796875
    low = 1.5009972155030171e-6
    t = (y - 2 * x) / (x + 2 * y)
  } else {
    high = 0.785400390625
    low = -2.2272275516903845e-6
    t = (y - x) / (x + y)
  }
  low += arctangentTail(t)
  return mirrored ? 3.1415863037109375 - high - (t + (low - 6.349878855738463e-6)) : high + (t + low)
}

/**
 * The angle from −π/2 to π/2 whose tangent is `x`.
 *
 * @example
 * ```ts
 * import { atan } from '@escapement/core/math'
 *
 * console.log(atan(1) === Math.PI / 4) // => true
 * ```
 */
export function atan(x: number): number {
  const size = Math.abs(x)
  if (size < 1e-9) return +x
  const angle = angleOf(size, 1, false)
  return x < 0 ? -angle : angle
}

/** True for −0 as well. */
const isNegative = (x: number): boolean => x < 0 || (x === 0 && 1 / x < 0)

/**
 * The angle of the point (x, y), from −π to π. As in `Math.atan2`, `y` comes first.
 *
 * @example
 * ```ts
 * import { atan2 } from '@escapement/core/math'
 *
 * console.log(atan2(0, -1) === Math.PI) // => true
 * ```
 */
export function atan2(y: number, x: number): number {
  let up = Math.abs(y)
  let across = Math.abs(x)
  if (up + across > 1e300) {
    // Keeps sums finite. Two infinities make a diagonal.
    const diagonal = up === across
    up = diagonal ? 1 : up / 16
    across = diagonal ? 1 : across / 16
  } else if (up + across === 0) across = 1
  const angle = angleOf(up, across, isNegative(x))
  return isNegative(y) ? -angle : angle
}
