import type { World } from '@escapement/core'
import type { Catalog, TickEvent } from '../events/catalog'
import type { Link } from '../link/link'
import { Roster } from '../match/roster'
import { type ClientRecord, encodeClientRecord } from '../wire/client-records'
import { malformed, Refusal } from '../wire/close-reason'
import type { Correction, HostRecord, Welcome } from '../wire/host-records'
import { maxBacklogTicks, maxLeadTicks } from '../wire/limits'
import type { ClientStats, ClientStatus } from './client'
import type { ClientSettings } from './client-options'
import { Clock } from './clock'
import { HashCheck } from './hash-check'
import { loadState, readingState } from './load-state'
import type { OwnPlayer } from './own-player'
import { Prediction } from './prediction'

/** What lasts over all of a client's connections. */
export interface ClientParts {
  readonly world: World
  readonly catalog: Catalog
  readonly settings: ClientSettings
  readonly own: OwnPlayer
  readonly counts: ClientStats
  onFinal(tick: number, events: readonly TickEvent[]): void
}

/** A client that is far behind runs this many ticks for each of the host's, and so goes on drawing and answering. */
const CATCH_UP_TICKS = 32
const QUIET_MS = 250

/** Keeps a world in step with the host, from a welcome until its connection ends. */
export class Follower {
  readonly stepMs: number
  readonly clock: Clock
  readonly prediction: Prediction
  private readonly roster: Roster
  private readonly hashes: HashCheck
  private readonly delayTicks: number
  private correction: { tick: number; record: Correction } | undefined
  private lastFrameMs: number
  private stopped = false

  constructor(
    private readonly parts: ClientParts,
    private readonly link: Link,
    welcome: Welcome,
  ) {
    const { world, catalog, settings, own, counts, onFinal } = parts
    const { stepMs } = welcome
    this.stepMs = stepMs
    this.roster = new Roster(catalog, welcome.roster)
    loadState(world, welcome.snapshot)
    own.welcome(welcome)
    this.delayTicks = Math.round(settings.inputDelayMs / stepMs)
    this.prediction = new Prediction(world, {
      stepMs,
      maxTicks: Math.round(settings.maxPredictionMs / stepMs),
      guess: (tick) => own.guess(tick, this.roster.inputs, this.prediction.heardTick),
      onFinal,
      counts,
    })
    this.hashes = new HashCheck(world, welcome)
    this.lastFrameMs = settings.driver.now()
    this.clock = new Clock(stepMs, settings.spectator)
    this.clock.tick = world.tick
    this.clock.note(link.timing)
    this.clock.jump(this.lastFrameMs)
  }

  /** False while the world is held up or catching up, when there is nothing to blend towards. */
  get onTime(): boolean {
    return this.parts.world.tick === this.clock.tick - this.delayTicks
  }

  status(nowMs: number): ClientStatus {
    const { world, own, settings } = this.parts
    if (own.player !== undefined && !this.roster.has(own.player)) return 'connecting'
    const quietMs = nowMs - this.lastFrameMs
    const heldUp = world.tick >= this.prediction.limit || quietMs > settings.maxPredictionMs
    return heldUp && quietMs > QUIET_MS + 2 * this.stepMs ? 'waiting' : 'playing'
  }

  take(record: HostRecord, nowMs: number): void {
    const { prediction, roster, parts } = this
    const tick = prediction.heardTick
    if (record.type === 'frame') {
      prediction.hear(roster.apply(record))
      if (parts.own.confirm(tick, record, roster.inputs)) parts.counts.lateInputs++
      this.lastFrameMs = nowMs
      if (tick - parts.world.tick > maxBacklogTicks(this.stepMs)) {
        throw new Refusal('too-slow', 'The client cannot run the game as fast as the host does.')
      }
    } else if (record.type === 'hash') this.hashes.expect(tick, record.hash)
    else if (record.type === 'correction' && !this.correction) this.correction = { tick, record }
    else malformed('a record is out of turn')
  }

  /** Brings the ticks that have run into line with all that has been heard. */
  reconcile(): void {
    this.prediction.reconcile()
    this.check()
  }

  /** Samples the input for the clock's tick, and moves the world on. */
  step(): void {
    const { clock, prediction } = this
    const { settings, catalog, own } = this.parts
    // The host refuses an input that is further ahead.
    if (settings.sample && clock.tick <= prediction.heardTick + maxLeadTicks(this.stepMs)) {
      const bytes = catalog.input.layout.encode(settings.sample())
      for (const record of own.play(clock.tick, bytes)) this.write(record)
    }
    clock.tick++
    this.runTo(Math.min(clock.tick - this.delayTicks, prediction.limit))
  }

  runTo(tick: number): void {
    const { world } = this.parts
    for (let left = CATCH_UP_TICKS; left > 0 && world.tick < tick && !this.stopped; left--) {
      this.prediction.step()
      this.check()
    }
  }

  stop(): void {
    this.stopped = true
    this.prediction.stop()
    this.hashes.stop()
  }

  private check(): void {
    const { prediction, hashes, correction } = this
    if (this.stopped) return
    if (correction && correction.tick <= prediction.finalTick) {
      this.correction = undefined
      hashes.compareUpTo(correction.tick)
      const report = readingState(() => hashes.report(correction.record, correction.tick))
      readingState(() => prediction.correct(correction.record.snapshot))
      this.parts.settings.onDesync(report)
    }
    if (!hashes.compareUpTo(prediction.finalTick)) return
    this.parts.counts.desyncs++
    this.write({ type: 'resync' })
  }

  private write(record: ClientRecord): void {
    this.link.outbox.write(encodeClientRecord(record))
  }
}
