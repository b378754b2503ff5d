import { machine } from '../report/machine'
import { type Options, parseOptions, USAGE } from './options'
import { tables } from './report/tables'
import { verdicts } from './report/verdicts'
import { measureAll } from './run/measure-all'

function readOptions(): Options {
  try {
    return parseOptions(process.argv.slice(2))
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`)
    process.exit(2)
  }
}

const options = readOptions()
if (options.help) {
  console.log(USAGE)
} else {
  // Progress goes to stderr, so that stdout is only the report.
  const results = await measureAll(options, (name) => console.error(`[${Math.round(process.uptime())} s] ${name}`))
  const targets = verdicts(results)
  const sections = ['## ECS', machine(), ...tables(results)]
  if (targets.length > 0) sections.push(`### Targets\n\n${targets.join('\n')}`)
  console.log(sections.join('\n\n'))
}
