// Math.sin, Math.hypot and ** may differ between engines in the last bit, and a replay would drift apart on that.
// These use only operations that are exact everywhere.

/** Close to a sine, with a period of 1. */
export function wave(turns: number): number {
  const t = 2 * (turns - Math.floor(turns)) - 1
  const arch = 4 * t * (Math.abs(t) - 1)
  return arch * (0.775 + 0.225 * Math.abs(arch))
}

export const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y)

/** The share of a gap to close in `dt` seconds, at `rate` a second. It stays below 1 at any tick rate. */
export const easing = (rate: number, dt: number): number => (rate * dt) / (1 + rate * dt)

export const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max)
