import { parseArgs } from 'node:util'
import { CASES, type CaseName } from './cases/index'
import { LIBRARIES, type Library, OURS } from './contenders/index'
import type { Effort } from './run/race'

/** The cases that every library runs. */
export const RACES = (Object.keys(CASES) as CaseName[]).filter((name) => name !== 'needle')
const SECTIONS = [...RACES, 'memory', 'garbage', 'needle', 'scaling'] as const

export interface Options extends Effort {
  help: boolean
  cases: (typeof SECTIONS)[number][]
  libraries: Library[]
}

export const USAGE = `Usage: pnpm bench ecs [--cases a,b] [--libs a,b] [--passes 2] [--rounds 32] [--osr]
  --cases   ${SECTIONS.join(', ')}
  --libs    ${LIBRARIES.join(', ')}; "ours" stands for ${OURS.join(', ')}
  --passes  fresh processes for each contender
  --rounds  turns for each process
  --osr     leave V8's on-stack replacement on`

function choose<Name extends string>(flag: string, given: string[] | undefined, known: readonly Name[]): Name[] {
  const unknown = given?.find((name) => !known.includes(name as Name))
  if (unknown !== undefined) throw new Error(`--${flag} has no "${unknown}".`)
  return known.filter((name) => given?.includes(name) ?? true)
}

function count(flag: string, text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`--${flag} must be a whole number above 0, not "${text}".`)
  return Number(text)
}

export function parseOptions(args: string[]): Options {
  const { values } = parseArgs({
    args,
    options: {
      help: { type: 'boolean', default: false },
      osr: { type: 'boolean', default: false },
      cases: { type: 'string' },
      libs: { type: 'string' },
      passes: { type: 'string', default: '2' },
      rounds: { type: 'string', default: '32' },
    },
  })
  const libraries = values.libs?.split(',').flatMap((name) => (name === 'ours' ? OURS : name))
  return {
    help: values.help,
    osr: values.osr,
    cases: choose('cases', values.cases?.split(','), SECTIONS),
    libraries: choose('libs', libraries, LIBRARIES),
    passes: count('passes', values.passes),
    rounds: count('rounds', values.rounds),
  }
}
