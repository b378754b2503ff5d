import { expect, test } from 'vitest'
import { parseFlags } from './flags'

test('the defaults are 10,000 entities at a 100 ms step for 5 s', () => {
  expect(parseFlags([])).toEqual({ hz: 10, seconds: 5, entities: 10_000, pacing: 'fixedGrid', help: false })
})

test('reads every flag, with or without a leading --', () => {
  const args = '-- --hz 60 --seconds=0.5 --entities 1e3 --pacing restAfterTick --help'.split(' ')
  expect(parseFlags(args)).toEqual({ hz: 60, seconds: 0.5, entities: 1000, pacing: 'restAfterTick', help: true })
})

test.each(['--hz=0', '--hz=fast', '--hz=', '--hz', '--seconds=-1', '--entities=1.5', '--pacing=toString', '--speed=2'])(
  'refuses %s by name',
  (arg) => expect(() => parseFlags([arg])).toThrow(arg.split('=')[0]),
)
