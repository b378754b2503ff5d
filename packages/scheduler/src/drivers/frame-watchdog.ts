import { timerNow } from '../time/host-clock'

interface Page {
  readonly hidden: boolean
  addEventListener(type: 'visibilitychange', listener: () => void): void
  removeEventListener(type: 'visibilitychange', listener: () => void): void
}

declare function setInterval(callback: () => void, delayMs: number): unknown
declare function clearInterval(timer: unknown): void

const CHECK_EVERY_MS = 50
/** Longer than a frame of a slow page. With a check's delay it is within the default `maxLagMs`, so no tick is lost. */
const STOPPED_AFTER_MS = 150
/** One check can be the first task after a long one, with the frame just behind it. */
const MIN_CHECKS = 2

const page = () => (globalThis as { document?: Page }).document

export const pageIsHidden = (): boolean => !!page()?.hidden

/** Notices that display frames have stopped: at once in a hidden tab, and otherwise by their absence. */
export function createFrameWatchdog(onStopped: () => void) {
  let timer: unknown
  let sinceMs = 0
  let checks = 0

  function check(): void {
    if (pageIsHidden() || (++checks >= MIN_CHECKS && timerNow() - sinceMs >= STOPPED_AFTER_MS)) onStopped()
  }

  /** Waits for a frame from now on. */
  function reset(): void {
    sinceMs = timerNow()
    checks = 0
  }

  return {
    reset,
    start(): void {
      if (timer !== undefined) return
      reset()
      timer = setInterval(check, CHECK_EVERY_MS)
      page()?.addEventListener?.('visibilitychange', check)
    },
    stop(): void {
      if (timer === undefined) return
      clearInterval(timer)
      timer = undefined
      page()?.removeEventListener?.('visibilitychange', check)
    },
  }
}
