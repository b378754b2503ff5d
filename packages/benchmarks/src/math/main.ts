import * as ours from '@escapement/core/math'
import { bestTime } from '../measure/best-time'
import { machine } from '../report/machine'
import { table } from '../report/table'
import { formatMs, formatRatio } from '../report/units'
import { verdict } from '../report/verdict'

type Range = [min: number, max: number]

const CALLS = 4096
const ROUNDS = 6

const CASES: [name: keyof typeof ours, ...ranges: Range[]][] = [
  ['sin', [-0.7, 0.7]],
  ['sin', [-10, 10]],
  ['cos', [-10, 10]],
  ['tan', [-10, 10]],
  ['asin', [-1, 1]],
  ['acos', [-1, 1]],
  ['atan', [-5, 5]],
  ['atan2', [-100, 100], [-100, 100]],
  ['exp', [-20, 20]],
  ['log', [0.001, 1000]],
  ['pow', [0.001, 100], [-5, 5]],
  ['hypot', [-100, 100], [-100, 100]],
  ['cbrt', [-1000, 1000]],
  // Last, since it changes what V8 inlines into sin, cos and tan.
  ['sin', [1e9, 1e15]],
]

let state = 1
function valuesIn([min, max]: Range): Float64Array {
  return Float64Array.from({ length: CALLS }, () => {
    state = (state * 48_271) % 0x7fffffff
    return min + (state / 0x7fffffff) * (max - min)
  })
}

/** A loop of its own for each case, so that its call site sees one function, as a system's does. */
function loopOver(callee: string, label: string, columns: Float64Array[]): () => number {
  const call = `${callee}(${columns.length === 1 ? 'a[i]' : 'a[i], b[i]'})`
  const loop = `let sum = 0; for (let i = 0; i < ${CALLS}; i++) sum += ${call}; return sum`
  return new Function('ours', 'a', 'b', `return () => { ${loop} } // ${label}`)(ours, ...columns)
}

const results = CASES.map(([name, ...ranges]) => {
  const label = ranges
    .map(([min, max]) => [min, max].map((x) => (x > 1e6 ? x.toExponential() : x)).join(' to '))
    .join('; ')
  const columns = ranges.map(valuesIn)
  const loops = [`ours.${name}`, `Math.${name}`].map((callee) => loopOver(callee, label, columns))
  const [actual, expected] = loops.map((loop) => loop())
  if (!(Math.abs(actual / expected - 1) < 1e-9)) throw new Error(`${name} sums to ${actual}, and not ${expected}.`)

  const best = [Infinity, Infinity]
  for (let round = 0; round < ROUNDS; round++) {
    loops.forEach((loop, side) => {
      const { bestMs } = bestTime(loop, { warmUpMs: round === 0 ? 60 : 2, measureMs: 20, batchMs: 1 })
      best[side] = Math.min(best[side], bestMs / CALLS)
    })
  }
  return { name, label, best, ratio: best[0] / best[1] }
})

const rows = results.map(({ name, label, best, ratio }) => [name, label, ...best.map(formatMs), formatRatio(ratio)])
console.log(`${machine()}\n\n${table(['function', 'arguments', 'ours', 'Math', 'ours ÷ Math'], rows)}\n`)
const worst = results.reduce((a, b) => (b.ratio > a.ratio ? b : a))
console.log(
  verdict(worst.ratio <= 2, `the slowest, ${worst.name}, takes ${formatRatio(worst.ratio)} Math's time (at most 2×)`),
)
