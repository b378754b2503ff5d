import { setTimeout as sleep } from 'node:timers/promises'
import { runInChild } from '../measure/child'
import { machine } from '../report/machine'
import { table } from '../report/table'
import { formatMs, formatRatio } from '../report/units'
import { verdict } from '../report/verdict'
import { compileC } from './native'
import { compileKernel } from './simd'
import { startPool, type ThreadTimes } from './threads'

const CHILD = new URL('./child.js', import.meta.url)
const TINY_BODIES = 32
const BODIES = [4, TINY_BODIES, 128, 256, 512, 1024, 2048]
const HOLES = [0, 0.1, 0.5]

const percent = (share: number) => `${Math.round(share * 100)}%`
console.log(`${machine()}\n`)

const bodies = new Map(BODIES.map((count) => [count, runInChild<ThreadTimes>(CHILD, { count, gravity: true })]))
const moving = runInChild<ThreadTimes>(CHILD, { count: 100_000, gravity: false })
const threadRow = (label: string, times: ThreadTimes) => [
  label,
  formatMs(times.oneMs),
  formatMs(times.twoMs),
  formatRatio(times.oneMs / times.twoMs),
  formatRatio(times.restedOneMs / times.restedTwoMs),
  times.split ? 'yes' : 'no',
]
const threadRows = [...bodies].map(([count, times]) => threadRow(`${count.toLocaleString('en-US')} bodies`, times))
threadRows.push(threadRow('moving 100,000', moving))
console.log(table(['a tick of', 'one thread', 'pool of two', 'speed', 'speed after a rest', 'split'], threadRows))

const pool = await startPool()
globalThis.gc?.()
await sleep(200)
const before = process.cpuUsage()
await sleep(1000)
const { user, system } = process.cpuUsage(before)
console.log(`\nIn an idle second, the process and its pool used ${formatMs((user + system) / 1000)} of CPU.\n`)
pool.close()

const kernel = await compileKernel()
const natives = [['-O3'], ['-O3', '-march=native']].flatMap((flags, index) => {
  const program = compileC(`move-${index}`, flags)
  return program ? [{ label: `C ${flags.join(' ')}`, program }] : []
})
const programs = natives.map(({ program }) => program)
const passes = new Map(HOLES.map((holes) => [holes, runInChild<number[]>(CHILD, { holes, kernel, programs })]))
const simdRows = [...passes].map(([holes, [bitecsMs, ...others]]) => [
  percent(holes),
  formatMs(bitecsMs),
  ...others.map((ms) => `${formatMs(ms)} (${formatRatio(bitecsMs / ms)})`),
])
console.log(`${table(['holes', 'bitECS', 'SIMD kernel', ...natives.map(({ label }) => label)], simdRows)}\n`)
if (natives.length === 0) console.log('There is no C compiler here. Set CC to name one.\n')

const judge = (met: boolean, text: string) => console.log(verdict(met, text))
for (const [count, { oneMs, twoMs }] of bodies) {
  // The largest is judged on a machine of any speed.
  if (oneMs < 2 && count !== BODIES.at(-1)) continue
  const speed = oneMs / twoMs
  judge(speed >= 1.7, `two threads are ${formatRatio(speed)} as fast on a tick of ${formatMs(oneMs)} (at least 1.7×)`)
}
for (const [count, { oneMs, twoMs }] of bodies) {
  if (count > TINY_BODIES) continue
  const cost = twoMs / oneMs
  judge(cost <= 1.2, `two threads take ${formatRatio(cost)} the time on a tick of ${formatMs(oneMs)} (at most 1.2×)`)
}
for (const [holes, target] of [
  [0, 4],
  [0.5, 2],
]) {
  const [bitecsMs, simdMs] = passes.get(holes) as number[]
  const speed = bitecsMs / simdMs
  judge(
    speed >= target,
    `SIMD is ${formatRatio(speed)} as fast as bitECS with ${percent(holes)} holes (at least ${target}×)`,
  )
}
