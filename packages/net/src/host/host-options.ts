import type { Schema } from '@escapement/core'
import { between, checkOptions, FUNCTION, wholeBetween } from '../errors/check'
import { fail } from '../errors/net-error'
import { DEFAULT_TIMEOUT_MS, type MatchOptions, matchRules } from '../match/match-options'
import { MAX_STEP_MS, MIN_STEP_MS } from '../wire/limits'
import type { Connection } from './host'

/** The settings of {@link createHost}. Give either `hz` or `stepMs`; clients learn it from the host. */
export interface HostOptions<S extends Schema> extends MatchOptions<S> {
  /** Ticks a second, from 1 to 1,000. */
  hz?: number
  /** The size of a tick. */
  stepMs?: number
  /**
   * How many may play at once, with those who are within `graceMs`.
   *
   * @defaultValue 64: each costs every client an event on every tick
   */
  maxPlayers?: number
  /**
   * How many may watch at once.
   *
   * @defaultValue 64
   */
  maxSpectators?: number
  /**
   * How long a player whose connection breaks stays in the game, idle, before `PlayerLeft`.
   *
   * @defaultValue 0: they leave at once, and `PlayerJoined` comes again if they return
   */
  graceMs?: number
  /**
   * Ticks between hashes. Each costs a snapshot, on the host and on every client.
   *
   * @defaultValue a second's worth
   */
  hashEvery?: number
  /** Called after a tick for each connection that has ended since the last, and from `stop()`. */
  onDisconnect?: (connection: Connection) => void
}

export type HostSettings = ReturnType<typeof hostSettings>

export function hostSettings(options: HostOptions<Schema>) {
  const rules = {
    ...matchRules(),
    hz: between(1000 / MAX_STEP_MS, 1000 / MIN_STEP_MS),
    stepMs: between(MIN_STEP_MS, MAX_STEP_MS),
    maxPlayers: wholeBetween(1, 1024),
    maxSpectators: wholeBetween(0, 65_536),
    graceMs: between(0, Number.POSITIVE_INFINITY),
    hashEvery: wholeBetween(1, 1_000_000),
    onDisconnect: FUNCTION,
  }
  checkOptions('createHost', options, rules, ['input', 'driver'])
  if (!options.hz === !options.stepMs) fail('invalid-argument', 'createHost needs either hz or stepMs, and not both.')
  const stepMs = options.stepMs ?? 1000 / (options.hz as number)
  return {
    stepMs,
    driver: options.driver,
    version: options.version ?? '',
    timeoutMs: options.timeoutMs ?? DEFAULT_TIMEOUT_MS,
    maxPlayers: options.maxPlayers ?? 64,
    maxSpectators: options.maxSpectators ?? 64,
    graceMs: options.graceMs ?? 0,
    hashEvery: options.hashEvery ?? Math.round(1000 / stepMs),
  }
}
