import { scramble } from '../../format/digest'

export type Impurity = 'Math.random' | 'Date.now' | 'performance.now'

export interface Impurities {
  /** The latest impure call since this was last asked. */
  take(): Impurity | undefined
}

/**
 * Runs `body` with the global sources of chance and time replaced. Twins run within the same millisecond, so real clocks
 * would agree by luck; these jump on every call. They are seeded, so that the finder itself repeats.
 */
export function withImpurities<T>(body: (impurities: Impurities) => T): T {
  let calls = 0
  let elapsedMs = 0
  let latest: Impurity | undefined
  const draw = (source: Impurity) => {
    latest = source
    return (scramble(++calls) >>> 0) / 2 ** 32
  }
  const clock = (source: Impurity, startMs: number) => () => {
    elapsedMs += 1 + Math.floor(draw(source) * 10_000)
    return startMs + elapsedMs
  }
  const now = clock('Date.now', Date.UTC(2030, 0))
  const { performance } = globalThis as { performance?: object }
  const restores = [
    replace(Math, 'random', () => draw('Math.random')),
    replace(Date, 'now', now),
    replace(performance ?? {}, 'now', clock('performance.now', 0)),
    replace(
      globalThis,
      'Date',
      new Proxy(Date, {
        construct: (RealDate, args, newTarget) => Reflect.construct(RealDate, args.length ? args : [now()], newTarget),
      }),
    ),
  ]
  try {
    return body({
      take() {
        const taken = latest
        latest = undefined
        return taken
      },
    })
  } finally {
    for (const restore of restores) restore()
  }
}

export function replace(owner: object, key: string, value: unknown): () => void {
  const original = Object.getOwnPropertyDescriptor(owner, key)
  Reflect.defineProperty(owner, key, { value, configurable: true, writable: true })
  return () => (original ? Reflect.defineProperty(owner, key, original) : Reflect.deleteProperty(owner, key))
}
