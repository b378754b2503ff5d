import { createLoop, type Loop } from '@escapement/scheduler'
import { Link, LOST } from '../link/link'
import type { Transport } from '../transports/transport'
import { encodeClientRecord } from '../wire/client-records'
import { type Closure, malformed, Refusal } from '../wire/close-reason'
import { decodeHostRecord, MAX_HOST_RECORD_BYTES } from '../wire/host-records'
import type { ClientStatus } from './client'
import { type ClientParts, Follower } from './follower'

/** The pace of the loop until the host has told its own. */
const GREETING_STEP_MS = 25
/** A driver that is this late has stopped, as frames do in a hidden tab. The host's messages then wake the client. */
const ASLEEP_MS = 250
const MESSAGE_WAKE_MS = 100

export interface SessionListener {
  /** The status may have changed. */
  changed(): void
  failed(error: unknown): void
}

/** The client's side of one connection: its loop, and what happens on each wake and each message. */
export class ClientSession {
  readonly link: Link
  status: ClientStatus = 'connecting'
  closure: Closure | undefined
  follower: Follower | undefined
  private loop: Loop | undefined
  /** True within a wake. A transport may bring a message at any moment, even within `send`. */
  private busy = false
  private driverWakeMs = 0
  private wakeMs = 0

  constructor(
    private readonly parts: ClientParts,
    private readonly transport: Transport,
    private readonly listener: SessionListener,
  ) {
    this.link = new Link(transport, MAX_HOST_RECORD_BYTES)
  }

  start(): void {
    if (this.loop || this.closure) return
    const { settings, catalog, own } = this.parts
    const { version, spectator, driver } = settings
    const hello = { version, spectator, signature: catalog.signature, token: own.token ?? '' }
    this.link.outbox.write(encodeClientRecord({ type: 'hello', ...hello }))
    this.driverWakeMs = this.wakeMs = driver.now()
    this.startLoop(GREETING_STEP_MS)
    this.transport.listen({
      message: (bytes) => this.guard(() => this.receive(bytes)),
      close: () => this.guard(() => this.end(LOST, false)),
    })
    this.guard(() => this.link.flush(driver.now(), GREETING_STEP_MS, 1))
  }

  /** The first reason stands. `tell` is false when the host knows already, or need not. */
  end(closure: Closure, tell = true): void {
    if (this.closure) return
    this.closure = closure
    this.status = 'closed'
    this.loop?.stop()
    this.follower?.stop()
    if (tell && this.loop) this.link.sendClose(closure)
    this.link.close()
    this.listener.changed()
  }

  private startLoop(stepMs: number): void {
    const { driver } = this.parts.settings
    this.loop?.stop()
    this.loop = createLoop(
      {
        beginFrame: () => {
          this.driverWakeMs = driver.now()
          this.beginFrame()
        },
        step: () => this.follower?.step(),
        frame: (deltaMs, alpha) => this.frame(deltaMs, alpha),
      },
      { driver, stepMs, maxStepsPerWake: Number.POSITIVE_INFINITY, onError: (error) => this.fail(error) },
    )
    this.loop.start()
  }

  private guard(work: () => void): void {
    try {
      if (!this.closure) work()
    } catch (error) {
      this.fail(error)
    }
  }

  private fail(error: unknown): void {
    const refused = error instanceof Refusal
    try {
      this.end(refused ? error : { reason: 'error', detail: 'The client failed.' })
    } finally {
      if (!refused) this.listener.failed(error)
    }
  }

  private receive(bytes: Uint8Array): void {
    const nowMs = this.parts.settings.driver.now()
    const closure = this.link.receive(bytes, nowMs)
    if (closure) {
      // The last ticks of a match may decide it.
      if (closure.reason === 'host-stopped' && !this.busy && this.follower) {
        this.readRecords()
        this.follower.runTo(this.follower.prediction.heardTick)
      }
      this.end(closure, false)
      return
    }
    const asleep = nowMs - this.driverWakeMs > ASLEEP_MS + 2 * (this.loop as Loop).stepMs
    if (asleep && !this.busy && nowMs - this.wakeMs >= MESSAGE_WAKE_MS) this.wakeByMessage(nowMs)
  }

  private wakeByMessage(nowMs: number): void {
    const deltaMs = nowMs - this.wakeMs
    this.beginFrame()
    if (this.closure) return
    this.follower?.clock.jump(nowMs)
    this.follower?.step()
    if (!this.closure) this.frame(deltaMs, 0)
  }

  private beginFrame(): void {
    const { world, settings } = this.parts
    this.wakeMs = settings.driver.now()
    this.readRecords()
    if (this.follower && !this.closure) world.beginFrame()
  }

  private readRecords(): void {
    const { link } = this
    const { driver } = this.parts.settings
    const nowMs = driver.now()
    this.busy = true
    for (let bytes = link.inbox.next(); bytes && !this.closure; bytes = link.inbox.next()) {
      const record = decodeHostRecord(bytes)
      if (this.follower) this.follower.take(record, nowMs)
      else if (record.type !== 'welcome') malformed('a record is out of turn')
      else this.follower = new Follower(this.parts, link, record)
    }
    // An onRestore hook may have stopped the client while the state was loading.
    if (this.closure) this.follower?.stop()
    else this.follower?.reconcile()
  }

  private frame(deltaMs: number, alpha: number): void {
    const { link, follower } = this
    const { world, settings } = this.parts
    const loop = this.loop as Loop
    const nowMs = settings.driver.now()
    link.age(deltaMs)
    if (link.silentMs > settings.timeoutMs) {
      throw new Refusal('timeout', `The client heard nothing from the host for ${settings.timeoutMs / 1000} s.`)
    }
    link.flush(nowMs, loop.stepMs, 1)
    if (follower && !this.closure) {
      const { onTime } = follower
      follower.clock.note(link.timing)
      loop.timeScale = follower.clock.steer(this.wakeMs, alpha)
      if (loop.stepMs !== follower.stepMs) this.startLoop(follower.stepMs)
      this.status = follower.status(nowMs)
      this.listener.changed()
      if (!this.closure) world.frame(deltaMs, onTime ? alpha : 1)
    }
    this.busy = false
  }
}
