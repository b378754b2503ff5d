import type { System, SystemOptions, World } from '@escapement/core'
import type { ParallelError } from '../errors/parallel-error'
import type { Kernel } from '../kernel/types'

/** A browser's `Worker`, or that of `node:worker_threads`. */
export interface WorkerLike {
  /** Sends it a message. */
  postMessage(message: unknown): void
  /** Ends it. */
  terminate(): unknown
}

/**
 * The settings of {@link createPool}.
 *
 * @see docs/parallel.md#the-pool
 */
export interface PoolOptions {
  /** Starts a worker whose module calls {@link serveKernels}. It is needed unless `workers` is 0. */
  createWorker?: () => WorkerLike
  /**
   * How many workers help the calling thread, up to 64.
   *
   * @defaultValue one fewer than the machine has cores, and at most 7, since memory seldom feeds more
   */
  workers?: number
  /**
   * A run that is expected to take less than this stays on the calling thread. 0 splits every run.
   *
   * @defaultValue 0.1, about where waking a worker starts to pay
   */
  minWorkMs?: number
  /**
   * How long the calling thread waits for workers once no part is left to claim. `Infinity` suits a debugger.
   *
   * @defaultValue 5,000, far more than a tick, so that a loaded machine is not taken for a hang
   */
  timeoutMs?: number
  /**
   * For tests: runs kernels on the calling thread, hundreds of times slower, and throws `data-race` if a result
   * could depend on how the work is split.
   *
   * @defaultValue false
   * @see docs/parallel.md#testing
   */
  check?: boolean
  /**
   * Told when a worker fails to start, or dies between jobs. No work is lost then, so no tick throws.
   *
   * @defaultValue `console.error`
   */
  onError?: (error: ParallelError) => void
}

/**
 * Why a run stayed on the calling thread.
 *
 * @see docs/parallel.md#when-it-stays-on-one-thread
 */
export type SerialReason =
  | 'not-run'
  | 'checking'
  | 'closed'
  | 'no-workers'
  | 'not-isolated'
  | 'unshared-memory'
  | 'little-work'
  | 'starting'
  | 'workers-failed'
  | 'workers-late'

/** How one system's last run went. */
export interface KernelReport {
  /** The name of the kernel and its system. */
  readonly name: string
  /** How many threads did a part of it, the calling one included. */
  readonly threads: number
  /** If no worker did, why. */
  readonly reason: SerialReason | undefined
  /** The same as a sentence for people. */
  readonly message: string
}

/**
 * Workers that help with the ticks of any number of worlds on this thread. Idle ones use no CPU and do not keep Node alive.
 *
 * @see docs/parallel.md#the-pool
 */
export interface Pool {
  /** How many workers it is meant to have. */
  readonly workers: number
  /**
   * Makes a system that runs a kernel, split among the workers and the calling thread. It returns when all parts are done.
   *
   * @example
   * ```ts
   * import { component, createWorld, f32 } from '@escapement/core'
   * import { createPool, kernel } from '@escapement/parallel'
   *
   * const Heat = component('Heat', { value: f32(8) })
   * const cool = kernel('cool', {
   *   writes: { heat: Heat },
   *   run(slots, { heat }) {
   *     for (const slot of slots) heat.value[slot] *= 0.5
   *   },
   * })
   *
   * const pool = createPool({ workers: 0 })
   * const world = createWorld()
   * world.addSystem(pool.system(cool, { stage: 'postUpdate' }))
   * const ember = world.spawn(Heat)
   * world.step(50)
   * console.log(world.get(ember, Heat).value) // => 4
   * ```
   * @see docs/parallel.md#running-a-system-on-workers
   */
  system(kernel: Kernel, options?: SystemOptions): System
  /**
   * Resolves when no worker is still starting. Rejects if one could not start, or lacks a kernel of this pool's systems.
   * Ticks need not wait for it.
   *
   * @example
   * ```ts
   * import { createPool } from '@escapement/parallel'
   *
   * const pool = createPool({ workers: 0 })
   * await pool.ready()
   * ```
   * @see docs/parallel.md#the-pool
   */
  ready(): Promise<void>
  /**
   * Starts or ends workers until there are that many, and tries again for any that could not start.
   *
   * @example
   * ```ts no-run
   * import { createPool } from '@escapement/parallel'
   *
   * const pool = createPool({ createWorker: () => new Worker('worker.js') })
   * pool.resize(2)
   * ```
   * @see docs/parallel.md#the-pool
   */
  resize(workers: number): void
  /**
   * Says how each of this pool's systems last ran in a world, and why if it was on one thread.
   *
   * @example
   * ```ts
   * import { component, createWorld, f32 } from '@escapement/core'
   * import { createPool, kernel } from '@escapement/parallel'
   *
   * const Heat = component('Heat', { value: f32 })
   * const idle = kernel('idle', { writes: { heat: Heat }, run() {} })
   * const pool = createPool({ workers: 0 })
   * const world = createWorld()
   * world.addSystem(pool.system(idle))
   * world.step(50)
   *
   * const [{ threads, reason }] = pool.inspect(world)
   * console.log(threads, reason) // => 1 no-workers
   * ```
   * @see docs/parallel.md#when-it-stays-on-one-thread
   */
  inspect(world: World): KernelReport[]
  /**
   * Ends the workers for good. Its systems go on working, on the calling thread.
   *
   * @example
   * ```ts
   * import { createPool } from '@escapement/parallel'
   *
   * const pool = createPool({ workers: 0 })
   * pool.close()
   * ```
   * @see docs/parallel.md#the-pool
   */
  close(): void
}
