import assert from 'node:assert/strict'
import { bestTime } from '../measure/best-time'
import { answerParent } from '../measure/child'
import { BULLETS, type CASES, CONTENDERS } from './cases'

answerParent(([library, name]: [keyof typeof CONTENDERS, keyof typeof CASES]) => {
  const tick = CONTENDERS[library][name]?.()
  assert(tick)
  const { bestMs } = bestTime(() => assert.equal(tick(), BULLETS), { warmUpMs: 300, measureMs: 150, batchMs: 0.3 })
  return bestMs / BULLETS
})
