import { readdirSync, readFileSync } from 'node:fs'
import Decimal from 'decimal.js'
import { describe, expect, test } from 'vitest'
import { argumentsFor, NAMES } from '../../test/math/arguments'
import { vectorsOf } from '../../test/math/vectors'
import * as exported from './index'

const math = { ...exported }
const Wide = Decimal.clone({ precision: 400 })
const Real = Decimal.clone({ precision: 30 })
const TWO_PI = Wide.acos(-1).times(2)

/** Binary digits are exact, and the shortest decimal ones are not. */
const exactly = (x) => new Wide(`${x < 0 ? '-' : ''}0b${Math.abs(x).toString(2)}`)
const shortened = (x) => new Real(x.toSignificantDigits(60))

function trueValue(name, values) {
  const exact = values.map(exactly)
  if (name === 'tan') return trueValue('sin', values).div(trueValue('cos', values))
  if (name === 'sin' || name === 'cos') return Real[name](shortened(exact[0].mod(TWO_PI)))
  return Real[name === 'log' ? 'ln' : name](...exact.map(shortened))
}

const ulpOf = (x) => 2 ** Math.max(Math.floor(Math.log2(Math.abs(x))) - 52, -1074)

function errorInUlp(name, values) {
  const truth = trueValue(name, values)
  const actual = math[name](...values)
  if (!Number.isFinite(truth.toNumber())) return actual === truth.toNumber() ? 0 : Infinity
  return exactly(actual).minus(truth).abs().div(ulpOf(truth.toNumber())).toNumber()
}

const SPECIAL = [
  0,
  5e-324,
  1e-200,
  0.5,
  1,
  2,
  2.5,
  3,
  2 ** 53 - 1,
  2 ** 53,
  1e200,
  Number.MAX_VALUE,
  Infinity,
  NaN,
].flatMap((x) => [x, -x])

/** Zeros, infinities and NaN must be the very same. `Math` may itself be an ulp out. */
function isLikeMath(name, values) {
  const [actual, expected] = [math[name](...values), Math[name](...values)]
  if (Object.is(actual, expected)) return true
  return Number.isFinite(expected) && expected !== 0 && Math.abs(actual - expected) <= 3 * ulpOf(expected)
}

test('the module has the twelve functions', () => {
  expect(Object.keys(math).sort()).toEqual([...NAMES].sort())
})

describe.each(NAMES)('%s', (name) => {
  test('is within 2 ulp of decimal arithmetic', () => {
    expect(argumentsFor(name, 200).filter((values) => !(errorInUlp(name, values) <= 2))).toEqual([])
  })

  test('is close to Math over its whole range, or nearer to the truth', () => {
    // Math is no oracle: Node 20's pow can be far out. Decimal arithmetic settles each dispute.
    const disputed = argumentsFor(name, 50_000).filter((values) => !isLikeMath(name, values))
    expect(disputed.length).toBeLessThan(500)
    expect(disputed.filter((values) => !(errorInUlp(name, values) <= 2))).toEqual([])
  })

  test("has Math's special cases", () => {
    const calls = SPECIAL.flatMap((a) => (Math[name].length === 2 ? SPECIAL.map((b) => [a, b]) : [[a]]))
    expect([[], ...calls].filter((values) => !isLikeMath(name, values))).toEqual([])
  })
})

test('the angles that come nearest to a quarter turn lose no digits', () => {
  for (const x of [Math.PI, 45.553093477052, 321307.9594422229, 6381956970095103 * 2 ** 797]) {
    for (const name of ['sin', 'cos', 'tan']) expect(errorInUlp(name, [x])).toBeLessThan(1)
  }
})

test('a power or root that is a whole number is exact', () => {
  for (let base = 2; base < 200; base++) {
    for (let exponent = 1, power = base; power < 2 ** 53; exponent++, power *= base) {
      expect(math.pow(base, exponent)).toBe(power)
    }
    expect(math.cbrt(base * base * base)).toBe(base)
    expect(math.hypot(3 * base, 4 * base)).toBe(5 * base)
  }
  for (let exponent = -1074, power = 5e-324; exponent < 1024; exponent++, power *= 2) {
    expect(math.pow(2, exponent)).toBe(power)
  }
})

test('the bits are those of the stored vectors', () => {
  const stored = readFileSync(new URL('../../test/stored/math.vectors', import.meta.url), 'utf8')
  expect(vectorsOf(math)).toEqual(stored.trimEnd().split('\n'))
})

test('the source uses nothing that engines may round differently, and nothing else of core', () => {
  const files = readdirSync(import.meta.dirname).filter((file) => !file.endsWith('.test.ts'))
  const code = files
    .map((file) => readFileSync(new URL(file, import.meta.url), 'utf8').replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, ''))
    .join('\n')
  const used = new Set(code.match(/(?<=Math\.)\w+|\*\*|'\.\.\//g))
  expect([...used].sort()).toEqual(['abs', 'floor', 'fround', 'max', 'sign', 'sqrt'])
})
