interface Clock {
  now(): number
}

declare const performance: Clock
/** The fake timers of Vitest, Jest and Sinon put their clock on the functions that they replace. */
declare const setTimeout: { clock?: { performance?: Clock } }

export const timersAreFake = (): boolean => !!setTimeout.clock

/** The time that `setTimeout` goes by. Vitest 2 and others fake the timers and leave `performance` real. */
export const timerNow = (): number => (setTimeout.clock?.performance ?? performance).now()
