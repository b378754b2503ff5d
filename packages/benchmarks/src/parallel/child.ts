import { answerParent } from '../measure/child'
import { type SimdCase, timeSimd } from './simd'
import { type Scene, startPool, timeThreads } from './threads'

await answerParent(async (request: Scene | SimdCase) =>
  'holes' in request ? timeSimd(request) : timeThreads(request, await startPool()),
)
