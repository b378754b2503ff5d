import { runInChild } from '../measure/child'
import { machine } from '../report/machine'
import { table } from '../report/table'
import { formatBytes, formatMs, formatRatio } from '../report/units'
import { verdict } from '../report/verdict'
import type { MEMORY } from './memory'
import { SCALING } from './scaling'

/** Ten times the work may take twice its share, for caches and garbage collection. */
const MAX_GROWTH = 20

const child = new URL('./child.js', import.meta.url)
const measure = <Name extends keyof typeof MEMORY>(name: Name) =>
  runInChild<Awaited<ReturnType<(typeof MEMORY)[Name]>>>(child, name)

const scaled = SCALING.map(({ label, size }, index) => {
  const [small, large] = runInChild<number[]>(child, index)
  return { label, size, small, large, growth: large / small }
})
const rows = scaled.map(({ label, size, small, large, growth }) => [
  label,
  size.toLocaleString('en-US'),
  formatMs(small),
  formatMs(large),
  formatRatio(growth),
])
console.log(`${machine()}\n\n${table(['', 'n', 'time for n', 'for 10 n', 'growth'], rows)}\n`)

const judge = (met: boolean, text: string) => console.log(verdict(met, text))
const worst = Math.max(...scaled.map(({ growth }) => growth))
judge(
  worst <= MAX_GROWTH,
  `ten times the work takes up to ${formatRatio(worst)} the time (about 10×, at most ${MAX_GROWTH}×)`,
)

const { peakBytes, cpuMs } = measure('turnover')
judge(peakBytes < 200e6, `a server that keeps replacing 50 worlds peaks at ${formatBytes(peakBytes)} (under 200 MB)`)
judge(cpuMs < 5, `each of those worlds takes ${formatMs(cpuMs)} of CPU (under 5 ms)`)

for (const [name, what, limit] of [
  ['restoredStrings', 'restored strings take', 2],
  ['recorder', 'a recorder holds', 3],
] as const) {
  const { bytes, fileBytes } = measure(name)
  judge(
    bytes <= limit * fileBytes,
    `${what} ${formatRatio(bytes / fileBytes)} a file of ${formatBytes(fileBytes)} (at most ${limit}×)`,
  )
}

const rare = measure('rareStrings')
judge(
  rare.bytes < rare.slots / 100,
  `a string component on 5 of a million entities takes ${formatBytes(rare.bytes)} of heap (under 10 kB)`,
)

const large = measure('largeHash')
console.log(`\nHashing ${formatBytes(large.bytes)}, which is more than a file may hold, takes ${formatMs(large.ms)}.`)
