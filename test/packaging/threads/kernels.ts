import { component, f32 } from '@escapement/core'
import { kernel } from '@escapement/parallel'

export const Heat = component('Heat', { value: f32 })

/** Each thread has its own. The calling one fills it in. */
export const caller = { is: false, waits: false, fault: 0 }
export const THROW = 1
export const HANG = 2

let gate: Int32Array | undefined

export const warm = kernel('warm', {
  writes: { heat: Heat },
  params() {
    gate ??= new Int32Array(caller.waits ? new SharedArrayBuffer(4) : new ArrayBuffer(4))
    return { gate: gate.fill(0), fault: caller.fault }
  },
  run(slots, { heat, gate, fault }, { dt, tick }) {
    // The calling thread waits for a worker to take a part, so that a split is no matter of luck.
    if (caller.is) while (caller.waits && Atomics.load(gate as Int32Array, 0) === 0);
    else {
      Atomics.store(gate as Int32Array, 0, 1)
      if (fault === THROW) throw new RangeError('too hot')
      // A bundler would drop a loop with an empty body.
      while (fault === HANG) Atomics.load(gate as Int32Array, 0)
    }
    for (const slot of slots) heat.value[slot] += (slot + tick) * dt
  },
})
