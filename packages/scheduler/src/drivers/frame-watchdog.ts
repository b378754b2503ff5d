import { timerNow } from '../time/host-clock'

interface Events {
  addEventListener?(type: string, listener: () => void): void
  removeEventListener?(type: string, listener: () => void): void
}

declare function setInterval(callback: () => void, delayMs: number): unknown
declare function clearInterval(timer: unknown): void

const CHECK_EVERY_MS = 50
/** Longer than a frame of a slow page. With a check's delay it is within the default `maxLagMs`, so no tick is lost. */
const STOPPED_AFTER_MS = 150
/** One check can be the first task after a long one, with the frame just behind it. */
const MIN_CHECKS = 2

const scope = globalThis as Events & { document?: Events & { readonly hidden: boolean } }

export const pageIsHidden = (): boolean => !!scope.document?.hidden

/** Notices that display frames have stopped: at once in a hidden tab, and otherwise by their absence. */
export function createFrameWatchdog(onStopped: () => void) {
  let timer: unknown
  let sinceMs = 0
  let checks = 0
  let leaving = false

  function check(): void {
    if (pageIsHidden() || (++checks >= MIN_CHECKS && timerNow() - sinceMs >= STOPPED_AFTER_MS)) onStopped()
  }

  // A page is also hidden as the user leaves it, which is no time to start a worker.
  const onVisibilityChange = () => leaving || check()
  function onPageHide(): void {
    leaving = true
  }

  /** Waits for a frame from now on. */
  function reset(): void {
    sinceMs = timerNow()
    checks = 0
    leaving = false
  }

  return {
    reset,
    start(): void {
      if (timer !== undefined) return
      reset()
      timer = setInterval(check, CHECK_EVERY_MS)
      scope.addEventListener?.('pagehide', onPageHide)
      scope.document?.addEventListener?.('visibilitychange', onVisibilityChange)
    },
    stop(): void {
      if (timer === undefined) return
      clearInterval(timer)
      timer = undefined
      scope.removeEventListener?.('pagehide', onPageHide)
      scope.document?.removeEventListener?.('visibilitychange', onVisibilityChange)
    },
  }
}
