/**
 * Whether the time `atMs` has come by `nowMs`, forgiving rounding and nothing more: 60 × (1000 / 60) is a hair over
 * 1000. The margin is a nanosecond, which no clock can see, plus a few units in the last place for clocks that count
 * from 1970. The loop and the drivers must share this test, or a driver could wake for ever for a tick that is not due.
 */
export function reached(atMs: number, nowMs: number): boolean {
  return atMs <= nowMs + 1e-6 + Math.abs(nowMs) * 1e-15
}
