import type { World } from '@escapement/core'
import { reflect } from '@escapement/core/replay'

/** About 20 MB of file, so that a profile that is left running cannot fill memory. */
const MAX_EVENTS = 200_000

/** Records when each tick, frame and system ran, in the Trace Event Format of Chrome's performance panel. */
export class Profile {
  private readonly events: object[] = []
  /** The world reads its clock just before and just after each system. */
  private readings: number[] = []
  private runs = new Map<string, number>()
  private readonly stops: (() => void)[]

  constructor(private readonly world: World) {
    const { profileClock } = reflect(world)
    world.profile(() => {
      const nowMs = performance.now()
      this.readings.push(nowMs)
      return nowMs
    })
    let startMs = 0
    const begin = () => {
      this.nameReadings()
      startMs = performance.now()
    }
    const end = (name: string, args: object) => {
      this.add(name, 'loop', startMs, performance.now(), args)
      this.nameReadings()
    }
    this.stops = [
      world.onTickStart(begin),
      world.onTickEnd((tick) => end(world.rerun ? 'Tick (run again)' : 'Tick', { tick })),
      world.onFrameStart(begin),
      world.onFrameEnd(() => end('Frame', { tick: world.tick })),
      () => world.profile(profileClock),
    ]
  }

  /** Stops, and gives the file's text. */
  end(): string {
    for (const stop of this.stops.splice(0)) stop()
    const named = (name: string) => ({
      name,
      ph: 'M',
      cat: '__metadata',
      pid: 1,
      tid: 1,
      ts: 0,
      args: { name: 'Escapement' },
    })
    return JSON.stringify({ traceEvents: [named('process_name'), named('thread_name'), ...this.events] })
  }

  /** The systems whose count of runs has gone up are the ones that the readings belong to, in order. */
  private nameReadings(): void {
    const { readings } = this
    if (readings.length === 0) return
    const { systems } = this.world.inspect({ maxEntities: 0 })
    const ran = systems.filter(({ name, timing }) => timing && timing.runs > (this.runs.get(name) ?? 0))
    // They do not add up after a throw, or a change to the schedule.
    if (readings.length === 2 * ran.length)
      for (const [i, { name, stage }] of ran.entries()) this.add(name, stage, readings[2 * i], readings[2 * i + 1], {})
    this.runs = new Map(systems.map(({ name, timing }) => [name, timing?.runs ?? 0]))
    this.readings = []
  }

  private add(name: string, cat: string, startMs: number, endMs: number, args: object): void {
    const [ts, end] = [Math.round(startMs * 1000), Math.round(endMs * 1000)]
    if (this.events.length < MAX_EVENTS)
      this.events.push({ name, cat, ph: 'X', pid: 1, tid: 1, ts, dur: end - ts, args })
  }
}
