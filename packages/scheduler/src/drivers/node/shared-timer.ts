import { timerNow, timersAreFake } from '../../time/host-clock'
import { reached } from '../../time/reached'
import { timerDelay } from '../../time/timer-delay'
import { createTimerCheck } from '../mocked-timers'
import { byTime, type QueuedWake, WakeQueue } from '../wake-queue'
import { sleep, spin } from './block'
import { BlockingBudget } from './blocking-budget'

// Under jsdom, as Jest sets it up, a timer is a number and there are no immediates.
declare function setTimeout(callback: () => void, delayMs: number): { unref?(): void }
declare function clearTimeout(timer: unknown): void
declare function setImmediate(callback: () => void): unknown
declare function clearImmediate(immediate: unknown): void

interface Settings {
  readonly sleepMs: number
  readonly spinMs: number
  readonly unref: boolean
}

interface Entry extends QueuedWake {
  readonly settings: Settings
}

/** How long before a deadline the timer is due. Any I/O makes Node round its wait afresh, which can add a millisecond. */
const SAFE_LEAD_MS = 1.1
/** The lead when the budget runs low: half the sleeping, and now and then a tick that is a little late. */
const SHORT_LEAD_MS = 0.25
/** Linux lets a wait for I/O overrun by 0.1% of its length, or 0.5% in a process of low priority. */
const TIMER_OVERRUN = 0.005

/** Serves every wake in the thread from one Node timer or one immediate. */
class SharedTimer {
  // Kept apart so that a wake which may not block, and so comes late, cannot hide a precise one just behind it.
  readonly #precise = new WakeQueue<Entry>()
  readonly #coarse = new WakeQueue<Entry>()
  readonly #budget = new BlockingBudget()
  readonly #checkTimer = createTimerCheck()
  #timer: unknown
  #immediate: unknown
  #order = 0
  /** How many pending wakes keep the process alive. */
  #refs = 0
  #inTurn = false

  add(atMs: number, wake: Entry['wake'], settings: Settings): () => void {
    // An overdue wake queues from now, so a loop that is far behind cannot keep the others waiting.
    const entry = { atMs: Math.max(atMs, timerNow()), order: this.#order++, wake, index: -1, settings }
    this.#queueOf(entry).add(entry)
    if (!settings.unref) this.#refs++
    this.#arm(false)
    return () => {
      if (this.#remove(entry)) this.#arm(false)
    }
  }

  #queueOf({ settings }: Entry): WakeQueue<Entry> {
    return settings.sleepMs > 0 || settings.spinMs > 0 ? this.#precise : this.#coarse
  }

  #remove(entry: Entry): boolean {
    const removed = this.#queueOf(entry).remove(entry)
    if (removed && !entry.settings.unref) this.#refs--
    return removed
  }

  #first(): Entry | undefined {
    const precise = this.#precise.first
    const coarse = this.#coarse.first
    return precise && coarse && byTime(coarse, precise) < 0 ? coarse : (precise ?? coarse)
  }

  /** One turn of the event loop: block once if a deadline is near, then fire what is due. */
  readonly #turn = (): void => {
    this.#timer = this.#immediate = undefined
    this.#inTurn = true
    let approaching = false
    try {
      const nowMs = this.#block(timerNow())
      // What is scheduled from here on waits for the next turn, so I/O runs first.
      const newest = this.#order
      approaching = true
      for (let entry = this.#first(); entry && entry.order < newest; entry = this.#first()) {
        if (!reached(entry.atMs, nowMs)) break
        approaching = false
        this.#remove(entry)
        entry.wake(timerNow())
      }
    } finally {
      // A throw goes on to Node as an uncaught exception. If the process survives it, so do the other loops.
      this.#inTurn = false
      this.#arm(approaching)
    }
  }

  /** Sleeps or spins towards the next precise deadline, if it is near and nothing is due. Returns the time. */
  #block(nowMs: number): number {
    const entry = this.#precise.first
    if (!entry || reached((this.#first() as Entry).atMs, nowMs) || this.#preciseDelay(entry, nowMs) > 0) return nowMs
    const { sleepMs, spinMs } = entry.settings
    const spinFromMs = entry.atMs - spinMs
    if (nowMs < spinFromMs) sleep(spinFromMs - nowMs, sleepMs)
    if (spinMs > 0 && timerNow() >= spinFromMs) spin(entry.atMs)
    const afterMs = timerNow()
    this.#budget.spend(nowMs, afterMs)
    return afterMs
  }

  /** The timer delay that leads up to a precise wake, or 0 if it is time to block. */
  #preciseDelay({ atMs, settings }: Entry, nowMs: number): number {
    if (!this.#budget.allowsBlocking(nowMs)) return coarseDelay(atMs, nowMs)
    const waitMs = atMs - settings.spinMs - nowMs
    const leadMs = this.#budget.isOverHalfFull(nowMs) ? SAFE_LEAD_MS : SHORT_LEAD_MS
    const delayMs = timerDelay(Math.floor(waitMs * (1 - TIMER_OVERRUN) - leadMs))
    return waitMs > 0 && settings.sleepMs === 0 ? Math.max(delayMs, 1) : delayMs
  }

  /** Arranges the next turn. `approaching` says that the last one only moved towards a deadline. */
  #arm(approaching: boolean): void {
    if (this.#inTurn) return
    const first = this.#first()
    // The turn that is about to come will see the change. Replacing it each time could put it off for ever.
    if (first && this.#immediate) return
    if (this.#timer) clearTimeout(this.#timer)
    if (this.#immediate) clearImmediate(this.#immediate)
    this.#timer = this.#immediate = undefined
    if (!first) return

    const nowMs = timerNow()
    const precise = this.#precise.first
    const coarse = this.#coarse.first
    const delayMs = reached(first.atMs, nowMs)
      ? 0
      : Math.min(
          precise ? this.#preciseDelay(precise, nowMs) : Infinity,
          coarse ? coarseDelay(coarse.atMs, nowMs) : Infinity,
        )

    // An immediate keeps the process alive, and once unref'd it waits for other events. So if nothing is to keep the
    // process alive, each wake is followed by a timer, which gives it the chance to exit.
    if (delayMs === 0 && (this.#refs > 0 || approaching) && typeof setImmediate === 'function') {
      this.#immediate = setImmediate(this.#turn)
    } else {
      const timer = setTimeout(() => {
        this.#checkTimer(nowMs, delayMs, timerNow())
        this.#turn()
      }, delayMs)
      if (this.#refs === 0) timer.unref?.()
      this.#timer = timer
    }
  }
}

/** The timer delay for a wake that may not block. A long wait stops short and is finished by a second timer. */
function coarseDelay(atMs: number, nowMs: number): number {
  const waitMs = atMs - nowMs
  return Math.max(timerDelay(waitMs - Math.floor(waitMs * TIMER_OVERRUN)), 1)
}

const timers = new WeakMap<object, SharedTimer>()

/** Asks the thread's timer for a wake, and returns the function that cancels it. */
export function addWake(atMs: number, wake: Entry['wake'], settings: Settings): () => void {
  // A test may clear its fake timers unseen, so each wake gets one of its own, and goes with it. Blocking would take
  // real time and bring no fake deadline nearer.
  if (timersAreFake()) return new SharedTimer().add(atMs, wake, { ...settings, sleepMs: 0, spinMs: 0 })
  // There is one for each `setTimeout`, so that a loop left running under another kind of mock goes away with it.
  let timer = timers.get(setTimeout)
  if (!timer) {
    timer = new SharedTimer()
    timers.set(setTimeout, timer)
  }
  return timer.add(atMs, wake, settings)
}
