/**
 * Systems that are split among worker threads, with the same results as on one.
 *
 * @packageDocumentation
 */

export { ParallelError, type ParallelErrorCode } from './errors/parallel-error'
export { kernel } from './kernel/kernel'
export type { Kernel, KernelData, KernelOptions, NumberArray, NumberColumns } from './kernel/types'
export { sharedAllocator } from './memory/shared-allocator'
export { createPool } from './pool/create-pool'
export type { KernelReport, Pool, PoolOptions, SerialReason, WorkerLike } from './pool/pool'
export { serveKernels } from './worker/serve-kernels'
