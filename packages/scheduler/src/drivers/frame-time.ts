/** A frame begins up to a refresh before it is asked for. A timestamp older than this is on another clock. */
const OLDEST_MS = 20
/** A timestamp is in the past, but for rounding. */
const NEWEST_MS = 2
/** A test that fires frames itself does so at once, with timestamps from the future. */
const NEWEST_IN_A_TEST_MS = 1000

/**
 * Makes a function that moves frame timestamps onto the driver's clock. Those of an iframe, a popup or jsdom count from
 * another origin. The offset is fixed after two frames, so that time between frames is always the source's own. It
 * takes two because the first often comes late, after a page's set-up.
 */
export function createFrameTime(): (stampMs: number, askedMs: number, nowMs: number) => number {
  let offsetMs = 0
  let checksLeft = 2
  let lastStampMs: number | undefined
  return (stampMs, askedMs, nowMs) => {
    // Loops that share a driver each bring the same frame.
    if (stampMs !== lastStampMs && checksLeft-- > 0) {
      const timeMs = stampMs + offsetMs
      const newestMs = nowMs + (nowMs - askedMs < 1 ? NEWEST_IN_A_TEST_MS : NEWEST_MS)
      if (timeMs < askedMs - OLDEST_MS || timeMs > newestMs) offsetMs = nowMs - stampMs
      else checksLeft = 0
    }
    lastStampMs = stampMs
    return stampMs + offsetMs
  }
}
