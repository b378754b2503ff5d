import { runInChild } from '../measure/child'
import { machine } from '../report/machine'
import { table } from '../report/table'
import { formatMs, formatRatio } from '../report/units'
import type { Cases } from './cases'

const COUNTS = [10_000, 100_000]
/** V8 inlines a call that meets up to four classes, and looks the method up beyond that. */
const CLASSES = [4, 8]
const MAX_RATIO = 1.5

function measure<Name extends keyof Cases>(name: Name, ...args: Parameters<Cases[Name]>) {
  return runInChild<Awaited<ReturnType<Cases[Name]>>>(new URL('./child.js', import.meta.url), { name, args })
}

const whole = (count: number) => count.toLocaleString('en-US')

function updateTable(): string {
  const rows = COUNTS.flatMap((count) => {
    const migratedMs = measure('migrated', count)
    return CLASSES.map((classes) => {
      const { plainMs, actorsMs } = measure('unchanged', count, classes)
      const cells = [actorsMs, measure('bound', count, classes), migratedMs].map(
        (ms) => `${formatMs(ms)} (${formatRatio(ms / plainMs)})`,
      )
      return [whole(count), `${classes}`, formatMs(plainMs), ...cells, actorsMs <= plainMs * MAX_RATIO ? 'yes' : 'NO']
    })
  })
  return table(['actors', 'classes', 'plain loop', 'unchanged', 'bound', 'migrated', `within ${MAX_RATIO}×`], rows)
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
