import { runInChild } from '../measure/child'
import { machine } from '../report/machine'
import { table } from '../report/table'
import { formatMs, formatRatio } from '../report/units'
import type { Cases } from './cases'
import type { Pair } from './turns'

const COUNTS = [10_000, 100_000]
/** V8 inlines a call that meets up to four classes, and looks the method up beyond that. */
const CLASSES = [4, 8]
const LINKS = ['synced', 'synced without generated code', 'bound'] as const
const STEPS = ['unchanged', 'synced', 'moved by a system'] as const
const MAX_RATIO = 1.5
const MIN_SPEED_UP = 5

function measure<Name extends keyof Cases>(name: Name, ...args: Parameters<Cases[Name]>) {
  return runInChild<Awaited<ReturnType<Cases[Name]>>>(new URL('./child.js', import.meta.url), { name, args })
}

const whole = (count: number) => count.toLocaleString('en-US')

const verdict = (met: boolean) => (met ? 'yes' : 'NO')
const ratioOf = ({ oursMs, plainMs }: Pair) => oursMs / plainMs
const cellOf = (pair: Pair) => `${formatMs(pair.oursMs)} (${formatRatio(ratioOf(pair))})`

function updateTable(): string {
  const verdicts: string[] = []
  const rows = COUNTS.flatMap((count) =>
    CLASSES.map((classes) => {
      const unchanged = measure('unchanged', count, classes)
      const [synced, plainSynced, bound] = LINKS.map((link) => measure('linked', link, count, classes))
      const speedUp = bound.oursMs / synced.oursMs
      verdicts.push(
        `${whole(count)} of ${classes} classes. Unchanged within ${MAX_RATIO}×: ${verdict(ratioOf(unchanged) <= MAX_RATIO)}. ` +
          `Synced at least ${MIN_SPEED_UP}× as fast as bound: ${verdict(speedUp >= MIN_SPEED_UP)} (${formatRatio(speedUp)}).`,
      )
      const pairs = [unchanged, synced, plainSynced, bound, measure('migrated', count, classes)]
      return [whole(count), `${classes}`, formatMs(unchanged.plainMs), ...pairs.map(cellOf)]
    }),
  )
  return `${table(['actors', 'classes', 'plain loop', 'unchanged', ...LINKS, 'migrated'], rows)}\n\n${verdicts.join('\n')}`
}

function spriteTable(): string {
  const rows = [1000, 10_000].map((count) => {
    const pairs = STEPS.map((step) => measure('sprites', step, count))
    return [whole(count), formatMs(pairs[0].plainMs), ...pairs.map(cellOf)]
  })
  return table(['sprites', 'plain loop', ...STEPS], rows)
}

function churnTable(): string {
  const rows = [1000, ...COUNTS].map((count) => {
    const { arrayMs, actorsMs } = measure('churn', count)
    return [whole(count), formatMs(actorsMs), formatMs(arrayMs)]
  })
  return table(['actors', 'remove + add', 'indexOf + splice + push'], rows)
}

function timerTable(): string {
  const rows = COUNTS.map((count) => [
    whole(count),
    ...[false, true].map((perActor) => {
      const { cpu, ticksPerSecond } = measure('timers', count, perActor)
      return `${(cpu * 100).toFixed(1)}% CPU, ${ticksPerSecond.toFixed(0)} ticks/s`
    }),
  ])
  return table(['actors', 'one pass', 'a timer per actor'], rows)
}

function rollbackTable(): string {
  const rows = [100, 1000, 10_000].map((count) => {
    const { tickMs, rewindMs } = measure('rollback', count)
    return [whole(count), formatMs(tickMs), formatMs(rewindMs)]
  })
  return table(['actors', 'a tick, with its save', 'a rewind'], rows)
}

const PARTS = new Map([
  ['updates', updateTable],
  ['sprites', spriteTable],
  ['churn', churnTable],
  ['timers', timerTable],
  ['rollback', rollbackTable],
])

const asked = process.argv.slice(2)
if (asked.some((part) => !PARTS.has(part))) {
  console.error(`Usage: pnpm bench actors [${[...PARTS.keys()].join(' | ')}]...`)
  process.exit(asked.includes('--help') ? 0 : 2)
}
console.log(machine())
for (const [part, report] of PARTS) {
  if (asked.length === 0 || asked.includes(part)) console.log(`\n## ${part}\n\n${report()}`)
}
