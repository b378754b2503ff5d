import { manualDriver } from '@escapement/scheduler'
import { expect, test } from 'vitest'
import { parseFlags } from './flags'
import { createProbe } from './probe'
import { verdict } from './report'

const stage = (rooms, changes = {}) => ({
  rooms,
  clients: rooms * 4,
  bots: rooms * 4,
  droppedTicks: 0,
  latenessMs: { p99: 25 },
  ticksPerSecond: 20,
  ...changes,
})

test.each([
  [{}, 'Held 20 rooms and 80 clients at 20 Hz. The limit was not reached: raise --rooms.'],
  [{ clients: 78 }, 'Held 10 rooms and 40 clients at 20 Hz. At 20 rooms, 2 clients were lost.'],
  [{ droppedTicks: 3 }, 'At 20 rooms, 3 ticks were dropped.'],
  [{ latenessMs: { p99: 26 } }, 'At 20 rooms, p99 lateness was over half a step.'],
  [{ ticksPerSecond: 19 }, 'At 20 rooms, clients got under 98% of their ticks.'],
])('the verdict on a last stage with %j', (changes, text) => {
  expect(verdict([stage(10), stage(20, changes)])).toContain(text)
})

test('the probe tells how late a wake came from how long it took', () => {
  const clock = manualDriver()
  const { driver, latenessMs, costMs } = createProbe(clock)
  driver.schedule(50, () => clock.advance(2))
  clock.jump(57)
  expect(latenessMs.spread().p50).toBeCloseTo(7, 1)
  expect(costMs.spread().p50).toBeCloseTo(2, 1)
})

test('flags are sorted and bounded', () => {
  expect(parseFlags(['--', '--rooms', '20,3'])).toEqual({ rooms: [3, 20], players: 4, seconds: 5 })
  expect(() => parseFlags(['--rooms', '1,9999'])).toThrow('--rooms has "9999", but takes whole numbers from 1 to 2000.')
  expect(() => parseFlags(['--players', '9'])).toThrow('from 1 to 8')
})
