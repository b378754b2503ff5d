import type { Contender } from '../contender'

export const IDIOMS = ['ranges', 'slots', 'each', 'plain', 'easy'] as const
/** Those, and the ways that suit only a few cases. */
export const OURS = [...IDIOMS, 'bits', 'bulk'] as const
const PEERS = ['bitecs', 'koota', 'koota-each', 'miniplex', 'miniplex-of', 'becsy', 'piecs'] as const
export const LIBRARIES = ['bare', ...OURS, ...PEERS] as const

/** A column of the report. */
export type Library = (typeof LIBRARIES)[number]

/** Loaded on demand, so that a process holds one library only. A library with two entries is given the better figure. */
export const CONTENDERS = {
  bare: { library: 'bare', load: async () => (await import('./bare')).bare },
  ranges: { library: 'ranges', load: async () => (await import('./escapement/ranges')).ranges },
  slots: { library: 'slots', load: async () => (await import('./escapement/slots')).slots },
  bits: { library: 'bits', load: async () => (await import('./escapement/bits')).bits },
  each: { library: 'each', load: async () => (await import('./escapement/each')).each },
  plain: { library: 'plain', load: async () => (await import('./escapement/each')).plain },
  bulk: { library: 'bulk', load: async () => (await import('./escapement/each')).bulk },
  'koota-each': { library: 'koota-each', load: async () => (await import('./koota-each')).kootaEach },
  'miniplex-of': { library: 'miniplex-of', load: async () => (await import('./miniplex-of')).miniplexOf },
  easy: { library: 'easy', load: async () => (await import('./escapement/easy')).easy },
  'bitecs-array': { library: 'bitecs', load: async () => (await import('./bitecs')).bitecs({ buffered: false }) },
  'bitecs-buffer': { library: 'bitecs', load: async () => (await import('./bitecs')).bitecs({ buffered: true }) },
  koota: { library: 'koota', load: async () => (await import('./koota')).koota },
  miniplex: { library: 'miniplex', load: async () => (await import('./miniplex')).miniplex },
  becsy: { library: 'becsy', load: async () => (await import('./becsy/index')).becsy },
  piecs: { library: 'piecs', load: async () => (await import('./piecs')).piecs },
} satisfies Record<string, { library: Library; load(): Promise<Contender> }>

export type ContenderName = keyof typeof CONTENDERS

export function contendersOf(libraries: readonly Library[]): ContenderName[] {
  return (Object.keys(CONTENDERS) as ContenderName[]).filter((name) => libraries.includes(CONTENDERS[name].library))
}
