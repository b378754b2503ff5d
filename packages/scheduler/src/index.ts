/**
 * The fixed-step loop, its pacings, and the drivers that need nothing of Node.
 *
 * @packageDocumentation
 */
export {
  type AnimationFrameDriver,
  type AnimationFrameDriverOptions,
  type AnimationFrameSource,
  animationFrameDriver,
} from './drivers/animation-frame'
export { browserDriver } from './drivers/browser'
export type { Driver } from './drivers/driver'
export { type ManualDriver, manualDriver } from './drivers/manual'
export { timeoutDriver } from './drivers/timeout'
export { workerDriver } from './drivers/worker'
export { SchedulerError, type SchedulerErrorCode } from './errors/scheduler-error'
export { createLoop } from './loop/create-loop'
export type { Loop } from './loop/loop'
export type { AbortSignalLike, LoopOptions, Overload } from './loop/options'
export type { Simulation } from './loop/simulation'
export type { LoopStats, Percentiles } from './loop/stats'
export { fixedGrid } from './pacing/fixed-grid'
export { type MovingAverageOptions, movingAverage } from './pacing/moving-average'
export type { Pacing, TimetablePacer, WaitPacer } from './pacing/pacing'
export { restAfterTick } from './pacing/rest-after-tick'
