// Arguments for the math functions, made with exact operations so that every engine gets the same. The stored vectors
// were made from them, so they must not change.

const view = new DataView(new ArrayBuffer(8))

function createSource(seed: number) {
  let state = seed
  function word(): number {
    state = (state + 0x9e3779b9) | 0
    const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b)
    const again = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35)
    return (again ^ (again >>> 16)) >>> 0
  }
  const whole = (min: number, max: number) => min + (word() % (max - min + 1))
  /** Positive, with any fraction and a binary exponent in this range. −1023 gives subnormal numbers. */
  function sized(min: number, max: number): number {
    view.setUint32(0, ((whole(min, max) + 1023) << 20) | (word() & 0xfffff))
    view.setUint32(4, word())
    return view.getFloat64(0)
  }
  const sign = () => whole(0, 1) * 2 - 1
  const signed = (min: number, max: number) => sign() * sized(min, max)
  const within = (limit: number) => sign() * (sized(0, 0) - 1) * limit
  return { whole, sized, sign, signed, within, any: () => signed(-1023, 1023) }
}

type Source = ReturnType<typeof createSource>
type Family = (source: Source) => number[]

const ANGLES: Family[] = [
  (s) => [s.within(7)],
  (s) => [s.signed(-32, 24)],
  (s) => [s.any()],
  (s) => [s.whole(1, 1_200_000) * (Math.PI / 2)],
  (s) => [s.whole(-40, 40) * (Math.PI / 4) + s.signed(-52, -8)],
]

const SINES: Family[] = [
  (s) => [s.within(1)],
  (s) => [s.signed(-1023, -1)],
  (s) => [s.sign() * (1 - s.sized(-53, -2))],
  (s) => [s.sign() * (0.5 + s.signed(-53, -4))],
]

const FAMILIES: Record<string, Family[]> = {
  sin: ANGLES,
  cos: ANGLES,
  tan: ANGLES,
  asin: SINES,
  acos: SINES,
  atan: [(s) => [s.within(4)], (s) => [s.signed(-32, 60)], (s) => [s.any()]],
  atan2: [
    (s) => [s.within(10), s.within(10)],
    (s) => [s.signed(-30, 30), s.signed(-30, 30)],
    (s) => [s.any(), s.any()],
    (s) => [s.signed(1020, 1023), s.signed(1020, 1023)],
    (s) => [s.signed(-1023, -1021), s.signed(-1023, -1021)],
  ],
  exp: [(s) => [s.within(2)], (s) => [s.within(750)], (s) => [s.signed(-60, 4)], (s) => [s.within(20) - 727]],
  log: [
    (s) => [s.sized(-3, 3)],
    (s) => [s.sized(-1023, 1023)],
    (s) => [1 + s.signed(-53, -2)],
    (s) => [s.sized(-1023, -1023)],
  ],
  pow: [
    (s) => [s.sized(-4, 6), s.within(12)],
    (s) => [s.sized(-1023, 1023), s.within(1.5)],
    (s) => [s.within(20), s.whole(-200, 200)],
    (s) => [s.sized(-1, 0), s.within(2000)],
    // A base near 1 with a huge exponent shows the smallest error in the logarithm.
    (s) => {
      const offset = s.signed(-50, -4)
      return [1 + offset, s.within(720) / offset]
    },
  ],
  hypot: [
    (s) => [s.within(100), s.within(100)],
    (s) => [s.any(), s.any()],
    (s) => [s.signed(1015, 1023), s.signed(1015, 1023)],
    (s) => [s.signed(-1023, -1018), s.signed(-1023, -1018)],
    (s) => Array.from({ length: s.whole(1, 12) }, () => s.within(100)),
  ],
  cbrt: [(s) => [s.within(100)], (s) => [s.any()], (s) => [s.signed(-1023, -1023)]],
}

export const NAMES = Object.keys(FAMILIES)

/** `count` lists of arguments for a function, from everyday values to the ends of its range. */
export function argumentsFor(name: string, count: number): number[][] {
  const source = createSource(NAMES.indexOf(name))
  const families = FAMILIES[name]
  return Array.from({ length: count }, (_, i) => families[i % families.length](source))
}
