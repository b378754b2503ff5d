import { highWord, nearest, pair, powerOfTwo, productError } from './float'

export const HALF_PI = 1.5707963267948966
export const HALF_PI_LOW = 6.123233995736766e-17

const BASE = 0x1000000

/** 2 ÷ π in base 2²⁴, far enough for the largest number. Four zeros stand before the point. */
const TWO_OVER_PI = [
  0, 0, 0, 0, 10680707, 7228996, 1387004, 2578385, 16069853, 12639074, 9804092, 4427841, 16666979, 11263675, 12935607,
  2387514, 4345298, 14681673, 3074569, 13734428, 16653803, 1880361, 10960616, 8533493, 3062596, 8710556, 7349940,
  6258241, 3772886, 3769171, 3798172, 8675211, 12450088, 3874808, 9961438, 366607, 15675153, 9132554, 7151469, 3571407,
  2607881, 12013382, 4155038, 6285869, 7677882, 13102053, 15825725, 473591, 9065106, 15363067, 6271263, 9264392,
  5636912,
]

/**
 * Takes whole quarter turns from the angle in `pair[0]`, which is 0 or more, and leaves the rest, within ±π/4, in `pair`.
 *
 * @returns how many it took; only the last two bits are sure
 */
export function reduceAngle(): number {
  const x = pair[0]
  if (x > 1e6) return reduceLargeAngle()
  // Cody and Waite: π/2 in three parts of 33 bits, whose products with `turns` are exact, and a fourth.
  const turns = nearest(x * 0.6366197723675814)
  const first = x - turns * 1.5707963267341256
  const part2 = turns * 6.077100506303966e-11
  const part3 = turns * 2.0222662487111665e-21
  const second = first - part2
  const third = second - part3
  pair[0] = third
  pair[1] = first - second - part2 + (second - third - part3) - turns * 8.4784276603689e-32
  return turns | 0
}

/** Payne and Hanek: long multiplication by 2 ÷ π, of only those digits that land near the point. */
function reduceLargeAngle(): number {
  const x = pair[0]
  const place = (((highWord(x) >> 20) - 1023) / 24) | 0
  let rest = x * powerOfTwo(-24 * place)
  const digit0 = Math.floor(rest)
  rest = (rest - digit0) * BASE
  const digit1 = Math.floor(rest)
  rest = (rest - digit1) * BASE
  const digit2 = Math.floor(rest)
  const digit3 = (rest - digit2) * BASE

  let carry = 0
  let high = 0
  let low = 0
  for (let i = place + 10; ; i--) {
    const column =
      digit0 * TWO_OVER_PI[i] +
      digit1 * TWO_OVER_PI[i - 1] +
      digit2 * TWO_OVER_PI[i - 2] +
      digit3 * TWO_OVER_PI[i - 3] +
      carry
    if (i === place + 3) {
      pair[0] = high * HALF_PI
      pair[1] = productError(high, HALF_PI) + (high * HALF_PI_LOW + low * HALF_PI)
      return column & 3
    }
    // Rounding the carry makes digits signed, so the fraction ends within ±½ and leading zeros cancel nothing.
    carry = nearest(column / BASE)
    const digit = column - carry * BASE
    const sum = digit + high
    low = (digit - sum + high + low) / BASE
    high = sum / BASE
  }
}
