interface Clock {
  now(): number
}

declare const performance: Clock
/** The fake timers of Vitest, Jest and Sinon put their clock on the functions that they replace. */
declare const setTimeout: { clock?: { performance?: Clock } }

export const timersAreFake = (): boolean => !!setTimeout.clock

/** Whether the timers are fake and `performance` is real, as by default in Vitest 2. */
export const onlyTimersAreFake = (): boolean => timersAreFake() && timerNow() !== performance.now()

/** The time that `setTimeout` goes by, real or fake. */
export const timerNow = (): number => (setTimeout.clock?.performance ?? performance).now()
