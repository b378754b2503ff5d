import { expect, it } from 'vitest'
import { verdicts } from './verdicts'

const nothing = { tickMs: {}, bytesPerEntity: {}, garbagePerTick: {}, garbagePerEntity: {}, needle: [], scaling: [] }

it('judges only what was measured', () => {
  expect(verdicts({ ...nothing, tickMs: { dense: { easy: 1, bitecs: 2 }, holes: { ranges: 1 } } })).toEqual([])
})

it('judges the faster fast path, and names it', () => {
  expect(verdicts({ ...nothing, tickMs: { dense: { bare: 1, ranges: 3, slots: 2, bitecs: 3 } } })).toEqual([
    '- Met: dense, with `slots()`, is 1.50× as fast as bitECS (at least 1.4×).',
    "- **Missed**: dense, with `slots()`, takes 2.00× the bare loop's time (at most 1.2×).",
  ])
})

it('judges garbage and growth by their worst figure', () => {
  const garbagePerTick = { dense: { ranges: 0, slots: 16, easy: 900 } }
  const scaling = [
    { label: 'tick', unit: 'ms', small: 1, large: 10 },
    { label: 'memory', unit: 'bytes', small: 1, large: 20 },
  ]
  expect(verdicts({ ...nothing, garbagePerTick, scaling })).toEqual([
    '- **Missed**: the fast paths allocate 16.0 B a tick (under 1 B).',
    '- **Missed**: scaling grows 20.0× at worst, in "memory" (at most 15×).',
  ])
})

it('judges each against the slots loop and the peers', () => {
  expect(
    verdicts({ ...nothing, tickMs: { heavy: { each: 3, slots: 2 }, flock: { each: 1, 'koota-each': 4 } } }),
  ).toEqual([
    '- **Missed**: heavy, with each, takes 1.50× the time of ours: slots (at most 1.2×).',
    '- Met: flock, with each, is 4.00× as fast as koota: updateEach (at least 3×).',
  ])
})
