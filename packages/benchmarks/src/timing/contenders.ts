import { createRequire } from 'node:module'
import { createLoop, type LoopOptions, movingAverage, restAfterTick, timeoutDriver } from '@escapement/scheduler'
import { nodeDriver } from '@escapement/scheduler/node'

// The peers are CommonJS without types. Each is loaded only in the process that measures it.
const require = createRequire(import.meta.url)

export interface Ticker {
  /** Starts ticking. A loop whose schedule begins later than this call says when, through `begin`. */
  start(begin: () => void): void
  stop(): void
}

export interface Contender {
  label: string
  ours: boolean
  create(stepMs: number, tick: () => void): Ticker
}

function ours(label: string, options: () => Omit<LoopOptions, 'stepMs'>): Contender {
  return { label, ours: true, create: (stepMs, step) => createLoop({ step }, { stepMs, ...options() }) }
}

function peer(label: string, create: Contender['create']): Contender {
  return { label, ours: false, create }
}

export const CONTENDERS = {
  default: ours('nodeDriver()', () => ({ driver: nodeDriver() })),
  spin: ours('nodeDriver, spinMs 0.1', () => ({ driver: nodeDriver({ spinMs: 0.1 }) })),
  'no-sleep': ours('nodeDriver, sleepMs 0', () => ({ driver: nodeDriver({ sleepMs: 0 }) })),
  timeout: ours('timeoutDriver()', () => ({ driver: timeoutDriver() })),
  average: ours('movingAverage, nodeDriver', () => ({ driver: nodeDriver(), pacing: movingAverage() })),
  'average-timeout': ours('movingAverage, timeoutDriver', () => ({ driver: timeoutDriver(), pacing: movingAverage() })),
  rest: ours('restAfterTick, nodeDriver', () => ({ driver: nodeDriver(), pacing: restAfterTick() })),

  interval: peer('setInterval', (stepMs, tick) => {
    let timer: NodeJS.Timeout
    return {
      start() {
        timer = setInterval(tick, stepMs)
      },
      stop: () => clearInterval(timer),
    }
  }),

  // The best that a few lines on setTimeout can do: aim at the grid, and set the timer again if it fires early.
  deadline: peer('setTimeout to a deadline', (stepMs, tick) => {
    let timer: NodeJS.Timeout
    return {
      start() {
        const startMs = performance.now()
        let next = 1
        const leftMs = () => startMs + next * stepMs - performance.now()
        const onTimer = () => {
          if (leftMs() <= 0) {
            next++
            tick()
          }
          timer = setTimeout(onTimer, Math.max(Math.ceil(leftMs()), 1))
        }
        onTimer()
      },
      stop: () => clearTimeout(timer),
    }
  }),

  nanotimer: peer('nanotimer', (stepMs, tick) => {
    const NanoTimer = require('nanotimer')
    const timer = new NanoTimer()
    return {
      start: () => timer.setInterval(tick, '', `${Math.round(stepMs * 1e6)}n`),
      stop: () => timer.clearInterval(),
    }
  }),

  gameloop: peer('node-gameloop', (stepMs, tick) => {
    const { setGameLoop, clearGameLoop } = require('node-gameloop')
    let id: number | undefined
    let stopped = false
    return {
      start(begin) {
        // It ticks once inside this call, which marks the start of its schedule, and may tick once after being cleared.
        id = setGameLoop(() => stopped || (id === undefined ? begin() : tick()), stepMs)
      },
      stop() {
        stopped = true
        clearGameLoop(id)
      },
    }
  }),

  driftless: peer('driftless', (stepMs, tick) => {
    const { setDriftlessInterval, clearDriftless } = require('driftless')
    let id: number
    return {
      start() {
        id = setDriftlessInterval(tick, stepMs)
      },
      stop: () => clearDriftless(id),
    }
  }),

  mainloop: peer('MainLoop.js', (stepMs, tick) => {
    // It is a singleton that keeps leftover time, so each run loads its own copy.
    delete require.cache[require.resolve('mainloop.js')]
    const loop = require('mainloop.js').setSimulationTimestep(stepMs).setUpdate(tick)
    return {
      start(begin) {
        // Its schedule begins at a first draw that has no update.
        loop.setDraw(() => {
          loop.setDraw(() => {})
          begin()
        })
        loop.start()
      },
      stop: () => loop.stop(),
    }
  }),
} satisfies Record<string, Contender>

export type ContenderName = keyof typeof CONTENDERS
