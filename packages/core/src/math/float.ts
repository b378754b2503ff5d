// This folder uses only + − × ÷, Math.sqrt and exact operations. Stored replays depend on every bit of its results, so
// no constant and no order of operations may change. The long polynomials are Chebyshev fits, and several values travel as
// a sum `high + low`, where `low` holds what rounding took from `high`.

/** A DataView has the same byte order on every machine. */
const bits = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8))

/** Carries numbers to and from the larger functions. As arguments, they would be boxed unless the call were inlined. */
export const pair = /* @__PURE__ */ new Float64Array(2)

/** The nearest whole number, for |x| below 2⁵¹. Adding 1.5 × 2⁵² pushes the fraction out, faster than Math.round. */
export const nearest = (x: number): number => x + 6755399441055744 - 6755399441055744

function makePowersOfTwo(): Float64Array {
  const powers = new Float64Array(2098)
  for (let i = 0, power = Number.MIN_VALUE; i < powers.length; i++, power *= 2) powers[i] = power
  return powers
}

/** Looking one up is several times as fast as writing its bits. */
const POWERS_OF_TWO = /* @__PURE__ */ makePowersOfTwo()

/** 2ⁿ, for n from −1074 to 1023. */
export const powerOfTwo = (n: number): number => POWERS_OF_TWO[n + 1074]

/** The sign, the exponent and the first 20 bits of the fraction. */
export function highWord(x: number): number {
  bits.setFloat64(0, x, true)
  return bits.getInt32(4, true)
}

/** The first 26 bits of x (Veltkamp's split). The product of two such is exact. */
function upperHalf(x: number): number {
  const scaled = x * 134217729
  return scaled - (scaled - x)
}

/** What rounding takes from a × b (Dekker's product). */
export function productError(a: number, b: number): number {
  const a1 = upperHalf(a)
  const b1 = upperHalf(b)
  const a2 = a - a1
  const b2 = b - b1
  return a1 * b1 - a * b + a1 * b2 + a2 * b1 + a2 * b2
}
