import { createLoop, manualDriver } from '../src'

/** A manual driver that also counts its pending wakes. */
export function countingDriver() {
  const manual = manualDriver()
  const pending = new Set()
  const wakes = new WeakMap()
  const driver = {
    ...manual,
    pending,
    schedule(atMs, wake) {
      if (!wakes.has(wake)) {
        wakes.set(wake, (nowMs) => {
          pending.delete(wake)
          wake(nowMs)
        })
      }
      if (pending.has(wake)) throw new Error('A loop asked for two wakes at once')
      pending.add(wake)
      const cancel = manual.schedule(atMs, wakes.get(wake))
      return () => {
        pending.delete(wake)
        cancel()
      }
    },
  }
  return driver
}

/** A started loop on a manual driver, with a record of all that it does. `on` holds callbacks that a test can set. */
export function rig(options = {}) {
  const driver = options.driver ?? countingDriver()
  const log = []
  const ticks = []
  const frames = []
  const overloads = []
  const on = {}
  const simulation = {
    beginFrame() {
      log.push('begin')
      on.beginFrame?.()
    },
    step(stepMs) {
      log.push('step')
      ticks.push(driver.now())
      on.step?.(ticks.length, stepMs)
    },
    frame(deltaMs, alpha) {
      log.push('frame')
      frames.push({ deltaMs, alpha })
      on.frame?.()
    },
  }
  const onOverload = (overload) => {
    log.push('overload')
    overloads.push(overload)
    on.onOverload?.()
  }
  const loop = createLoop(simulation, { ...(options.hz ? {} : { stepMs: 10 }), driver, onOverload, ...options })
  loop.start()
  return { loop, driver, log, ticks, frames, overloads, on }
}

/** A source of display frames that fires when told. */
export function fakeDisplay() {
  const requests = new Map()
  let handles = 0
  return {
    requests,
    requestAnimationFrame(callback) {
      this.requests.set(++handles, callback)
      return handles
    },
    cancelAnimationFrame(handle) {
      this.requests.delete(handle)
    },
    frame(timeMs) {
      for (const [handle, callback] of [...requests]) if (requests.delete(handle)) callback(timeMs)
    },
  }
}

export const withCode = (code) => ({ name: 'SchedulerError', code })

export function thrownBy(action) {
  try {
    action()
  } catch (error) {
    return error
  }
  throw new Error('Nothing was thrown')
}
