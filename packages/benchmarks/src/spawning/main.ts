import { runInChild } from '../measure/child'
import { machine } from '../report/machine'
import { table } from '../report/table'
import { formatMs } from '../report/units'
import { CASES, CONTENDERS } from './cases'

/** The cases take turns, since the machine's speed varies. */
const PROCESSES = 5

const libraries = Object.entries(CONTENDERS)
const results = Object.entries(CASES).map(([name, label]) => ({
  name,
  label,
  times: libraries.map((): number[] => []),
}))
for (let round = 0; round < PROCESSES; round++) {
  for (const { name, times } of results) {
    for (const [i, [library, cases]] of libraries.entries()) {
      if (name in cases) times[i].push(runInChild(new URL('./child.js', import.meta.url), [library, name]))
    }
  }
}
const rows = results.map(({ label, times }) => [label, ...times.map((ms) => (ms[0] ? formatMs(Math.min(...ms)) : ''))])
console.log(`${machine()}\n\n${table(['A spawn and a despawn', 'Escapement', 'koota', 'miniplex'], rows)}`)
