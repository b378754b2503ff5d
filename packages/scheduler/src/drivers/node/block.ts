declare const performance: { now(): number }

/** Linux may end a sleep this much late to save power, and nearly always does, so the last sleep asks for that much less. */
const TIMER_SLACK_MS = 0.05
/** A long sleep puts the core in a deep idle state, which it leaves slowly and unevenly. So it ends early, and a short one follows. */
const LAST_SLEEP_MS = 0.2
/** A real clock moves within a few readings. */
const MAX_EQUAL_READINGS = 10_000

let cell: Int32Array | undefined

/** Blocks in the kernel, using no CPU, for most of `waitMs` but no longer than `limitMs`. */
export function sleep(waitMs: number, limitMs: number): void {
  cell ??= new Int32Array(new SharedArrayBuffer(4))
  const shortByMs = waitMs > LAST_SLEEP_MS ? LAST_SLEEP_MS : TIMER_SLACK_MS
  // Nothing ever notifies the cell, so this always runs to its timeout.
  Atomics.wait(cell, 0, 0, Math.min(Math.max(waitMs - shortByMs, 0.001), limitMs))
}

/** Watches the clock until `untilMs`, or until it is plain that the clock has been stopped. */
export function spin(untilMs: number): void {
  let lastMs = performance.now()
  for (let equal = 0; lastMs < untilMs && equal < MAX_EQUAL_READINGS; ) {
    const nowMs = performance.now()
    equal = nowMs === lastMs ? equal + 1 : 0
    lastMs = nowMs
  }
}
