import type { Driver } from '@escapement/scheduler'

/** One direction of a slow link. Like TCP, it keeps the order even when the delay changes. */
export function createDelayLine(driver: Driver, delayMs: () => number): (deliver: () => void) => void {
  const queue: { atMs: number; deliver(): void }[] = []

  function wake(): void {
    const due = queue.findIndex(({ atMs }) => atMs > driver.now())
    const arrived = queue.splice(0, due < 0 ? queue.length : due)
    if (queue.length > 0) driver.schedule(queue[0].atMs, wake)
    for (const { deliver } of arrived) deliver()
  }

  return (deliver) => {
    if (queue.length === 0 && delayMs() === 0) return deliver()
    queue.push({ atMs: driver.now() + delayMs(), deliver })
    if (queue.length === 1) driver.schedule(queue[0].atMs, wake)
  }
}
