import { describe, expect, it } from 'vitest'
import { CASES } from '../cases/index'
import { Run } from '../run/entry'
import { CONTENDERS, IDIOMS } from './index'

const SIZE = 40
// Odd, so that swaps show, and long enough for the game to stun, recharge and expire.
const TICKS = 171

const MOVEMENT = ['dense', 'worlds', 'holes', 'half-holes', 'churn']
const ITERATION = ['packed', 'simple', 'fragmented', ...MOVEMENT]
const STRUCTURE = ['cycle', 'add-remove']

function takesPart(contender, name) {
  if (IDIOMS.includes(contender)) return name !== 'flock' || contender === 'each'
  const cases = {
    bare: ITERATION,
    bits: ['game'],
    bulk: STRUCTURE,
    'koota-each': [...ITERATION, 'heavy', 'flock', 'game'],
    'miniplex-of': [...MOVEMENT, 'heavy', 'game'],
  }
  return (cases[contender] ?? [...ITERATION, ...STRUCTURE, 'game']).includes(name)
}

async function start(contender, name) {
  const workload = CASES[name].make(SIZE)
  const trials = await workload.start(await CONTENDERS[contender].load())
  return { trials, run: new Run(trials, workload.expected) }
}

describe.each(Object.keys(CONTENDERS))('%s', (contender) => {
  it.each(Object.keys(CASES).filter((name) => takesPart(contender, name)))('gets %s right', async (name) => {
    const { run } = await start(contender, name)
    await run.advance(TICKS)
    expect(() => run.finish()).not.toThrow()
  })
})

describe.each(Object.keys(CASES))('the check of %s', (name) => {
  it.each([1, 2])('rejects a world that is %i ticks out', async (extra) => {
    const { trials, run } = await start('each', name)
    await run.advance(TICKS)
    for (let i = 0; i < extra; i++) trials[0].tick()
    expect(() => run.finish()).toThrow('Wrong result')
  })
})
