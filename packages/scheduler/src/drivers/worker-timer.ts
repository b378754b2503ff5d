import { timerNow } from '../time/host-clock'
import { reached } from '../time/reached'
import { timerDelay } from '../time/timer-delay'

interface TimerWorker {
  onmessage: (event: { data: number }) => void
  onerror: (event: { preventDefault?(): void }) => void
  postMessage(message: [id: number, delayMs?: number]): void
  terminate(): void
}

declare const Worker: new (url: string) => TimerWorker
declare const Blob: new (parts: string[], options: { type: string }) => unknown
declare const URL: { createObjectURL(blob: unknown): string; revokeObjectURL(url: string): void }

/** A message with a delay sets a timer, and one without clears it. It is text so that no bundler has to know of it. */
const WORKER_SOURCE = `const timers = new Map()
onmessage = ({ data: [id, delayMs] }) => {
  clearTimeout(timers.get(id))
  timers.delete(id)
  if (delayMs >= 0) timers.set(id, setTimeout(() => postMessage(id), delayMs))
}`

/**
 * Makes a function that calls back at `atMs` from a worker's timer, and returns a way to cancel that, which must be
 * called even if it has fired. The worker lives only while a timer is set. Where there can be none, nothing calls back.
 */
export function createWorkerTimer(): (atMs: number, callback: () => void) => () => void {
  const timers = new Map<number, () => void>()
  let worker: TimerWorker | undefined
  let url: string | undefined
  let refused = false
  let lastId = 0

  function start(): void {
    try {
      url = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' }))
      worker = new Worker(url)
      worker.onmessage = ({ data }) => timers.get(data)?.()
      // A Content-Security-Policy refuses in this way, and Trusted Types by a throw.
      worker.onerror = (event) => {
        event.preventDefault?.()
        giveUp()
      }
    } catch {
      giveUp()
    }
  }

  /** For good, since each try would add a report of the same violation. */
  function giveUp(): void {
    refused = true
    end()
  }

  function end(): void {
    worker?.terminate()
    if (url) URL.revokeObjectURL(url)
    worker = url = undefined
  }

  return (atMs, callback) => {
    if (!worker && !refused) start()
    const id = ++lastId
    const set = () => worker?.postMessage([id, timerDelay(atMs - timerNow())])
    timers.set(id, () => (reached(atMs, timerNow()) ? callback() : set()))
    set()
    return () => {
      if (!timers.delete(id)) return
      worker?.postMessage([id])
      // Not at once: a loop sets its next timer just after it has cleared this one.
      if (worker) Promise.resolve().then(() => timers.size === 0 && end())
    }
  }
}
