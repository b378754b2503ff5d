/**
 * Converts between the driver's clock and loop time, which starts at 0, stands still in a pause and follows the time
 * scale. It is one straight line through an anchor, so nothing is added up from wake to wake.
 */
export interface Timeline {
  toLoop(driverMs: number): number
  /** Not finite for a time that will never come because the line is flat. */
  toDriver(loopMs: number): number
  setRate(rate: number, nowMs: number): void
  /** Moves to a clock that reads `newNowMs` when the old one reads `nowMs`. */
  changeClock(nowMs: number, newNowMs: number): void
}

export function createTimeline(startMs: number, rate: number): Timeline {
  let anchorDriverMs = startMs
  let anchorLoopMs = 0
  // Ticks owed from before the anchor fell due at this rate. Judged at a new, slow one they would look ages overdue.
  let pastRate = 1

  const toLoop = (driverMs: number) => anchorLoopMs + Math.max(driverMs - anchorDriverMs, 0) * rate

  function anchor(nowMs: number, newNowMs: number): void {
    const loopMs = toLoop(nowMs)
    if (loopMs > anchorLoopMs) pastRate = rate
    anchorLoopMs = loopMs
    anchorDriverMs = newNowMs
  }

  return {
    toLoop,
    toDriver: (loopMs) => anchorDriverMs + (loopMs - anchorLoopMs) / (loopMs > anchorLoopMs ? rate : pastRate),
    setRate(newRate, nowMs) {
      if (newRate === rate) return
      anchor(nowMs, nowMs)
      rate = newRate
    },
    changeClock: anchor,
  }
}
