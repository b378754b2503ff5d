// Worked out on loading, in whole numbers with 96 bits after the point, since they would not fit in the download.

const ONE = 0x1000000000000000000000000n
const toNumber = (fixed: bigint): number => Number(fixed) / Number(ONE)

function makeExponentials(): Float64Array {
  const ROOT_128_OF_TWO = 0x10163da9fb33356d84a66ae33n
  const table = new Float64Array(2 * 128)
  for (let i = 0, power = ONE; i < 128; i++, power = (power * ROOT_128_OF_TWO) / ONE) {
    const high = Number(power)
    table.set([high / Number(ONE), Number(power - BigInt(high)) / high], 2 * i)
  }
  return table
}

/** For i from 0 to 127: 2^(i ÷ 128), and its relative error. */
export const EXPONENTIALS = /* @__PURE__ */ makeExponentials()

/** ln(a ÷ b) for numbers that are close, as 2 atanh((a − b) ÷ (a + b)). */
function logOfRatio(a: number, b: number): bigint {
  const ratio = (ONE * BigInt(a - b)) / BigInt(a + b)
  const square = (ratio * ratio) / ONE
  let sum = 0n
  for (let n = 1n, power = 2n * ratio; power !== 0n; n += 2n, power = (power * square) / ONE) sum += power / n
  return sum
}

function makeLogarithms(): Float64Array {
  const table = new Float64Array(4 * 256)
  // Outwards from 1, in 512ths. Numbers of nine bits lie twice as far apart above it.
  for (const step of [-1, 2]) {
    for (let i = 149, n = 512, sum = 0n; i >= 0 && i < 256; i += Math.sign(step), n += step) {
      const high = (sum >> 64n) << 64n
      table.set([n / 512, 512 / n, toNumber(high), toNumber(sum - high)], 4 * i)
      sum += logOfRatio(n + step, n)
    }
  }
  return table
}

/** For each number c of nine bits from about √½ to √2: c, 1 ÷ c, ln c to 32 bits after the point, and the rest of it. */
export const LOGARITHMS = /* @__PURE__ */ makeLogarithms()

function makeCubeRoots(): Float64Array {
  return Float64Array.from({ length: 3 * 128 }, (_, i) => {
    const middle = (1 << (i >> 7)) * (1 + ((i & 127) + 0.5) / 128)
    let root = 1.5
    for (let round = 0; round < 5; round++) root = (2 * root + middle / (root * root)) / 3
    return Math.floor(root * 0x10000) / 0x10000
  })
}

/** For each 128th of the ranges from 1, 2 and 4 to their doubles: its cube root to 17 bits, whose cube is exact. */
export const CUBE_ROOTS = /* @__PURE__ */ makeCubeRoots()
