interface Clock {
  now(): number
}

declare const performance: Clock

/** The fake timers of Vitest, Jest and Sinon put their clock on the functions that they replace. */
const fakeClock = () => (globalThis as { setTimeout?: { clock?: { performance?: Clock } } }).setTimeout?.clock

export const timersAreFake = (): boolean => !!fakeClock()

/** Whether the timers are fake and `performance` is real, as by default in Vitest 2. */
export const onlyTimersAreFake = (): boolean => timersAreFake() && timerNow() !== performance.now()

/** The time that `setTimeout` goes by, real or fake. */
export const timerNow = (): number => (fakeClock()?.performance ?? performance).now()
