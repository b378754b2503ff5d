import type { Entity, Schema, Values } from '@escapement/core'
import type { Difference } from '@escapement/core/replay'
import { BOOLEAN, between, checkOptions, FUNCTION, textUpTo } from '../errors/check'
import { DEFAULT_TIMEOUT_MS, type MatchOptions, matchRules } from '../match/match-options'
import { TRANSPORT, type Transport } from '../transports/transport'
import { MAX_NAME_LENGTH } from '../wire/client-records'
import type { ClientStatus } from './client'

/** How a client's state differed from the host's. */
export interface DesyncReport {
  /** `world.tick` of the two states that are compared. */
  readonly tick: number
  /** `world.tick` when they were last known to agree. The cause lies between the two. */
  readonly lastMatchingTick: number
  /** The entity of the first difference, if it is in one. */
  readonly entity: Entity | undefined
  /** Its component. */
  readonly component: string | undefined
  /** Its field. */
  readonly field: string | undefined
  /** All of them. `left` is the client's value, and `right` the host's. */
  readonly differences: readonly Difference[]
  /** The tick and the first difference, in one line. */
  readonly message: string
}

/** The settings of {@link createClient}. */
export interface ClientOptions<S extends Schema> extends MatchOptions<S> {
  /** The way to the host. */
  transport: Transport
  /** Gives the player's input, once for each new tick. Fields that are left out take their defaults. */
  sample?: () => NoInfer<Partial<Values<S>>>
  /** Watches without playing, a little behind the host, and so never rolls back. It needs no `sample`. */
  spectator?: boolean
  /** The {@link Client.token} of an earlier client, to be the same player. With an unknown one, it is a new player. */
  token?: string
  /**
   * Shows the player's own input this much later, to the nearest tick, which makes each rollback that much shorter.
   *
   * @defaultValue 0: moves show at once
   */
  inputDelayMs?: number
  /**
   * How far the world may run on guesses. Each tick of it costs a copy of the world's data. A longer round trip becomes
   * input delay, and 0 is lockstep.
   *
   * @defaultValue 1,000: it hides most stalls of a mobile network
   */
  maxPredictionMs?: number
  /** Called whenever `status` has changed. */
  onStatus?: (status: ClientStatus) => void
  /**
   * Called after a desync, once the client has taken the host's state.
   *
   * @defaultValue `console.warn` with the message
   */
  onDesync?: (report: DesyncReport) => void
}

declare const console: { warn(message: string): void }

export type ClientSettings = ReturnType<typeof clientSettings>

export function clientSettings(options: ClientOptions<Schema>) {
  const rules = {
    ...matchRules(),
    transport: TRANSPORT,
    sample: FUNCTION,
    spectator: BOOLEAN,
    token: textUpTo(MAX_NAME_LENGTH),
    inputDelayMs: between(0, 2000),
    maxPredictionMs: between(0, 4000),
    onStatus: FUNCTION,
    onDesync: FUNCTION,
  }
  checkOptions('createClient', options, rules, [
    'input',
    'driver',
    'transport',
    ...(options?.spectator ? [] : ['sample']),
  ])
  const { spectator = false, sample } = options
  return {
    spectator,
    driver: options.driver,
    version: options.version ?? '',
    timeoutMs: options.timeoutMs ?? DEFAULT_TIMEOUT_MS,
    sample: spectator ? undefined : sample,
    inputDelayMs: spectator ? 0 : (options.inputDelayMs ?? 0),
    maxPredictionMs: spectator ? 0 : (options.maxPredictionMs ?? 1000),
    onDesync: options.onDesync ?? (({ message }: DesyncReport) => console.warn(message)),
  }
}
