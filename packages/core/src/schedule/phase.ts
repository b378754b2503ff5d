import { fail } from '../errors/core-error'
import { corrupt, viewOf } from '../state/bytes'
import type { Capture, Image, Source, StatePart } from '../state/image'
import type { Scope } from './scope'

/** Where the world is in time, and what it is in the middle of. */
export class Phase implements StatePart {
  tick = 0
  rerun = false
  /** True from `step`, `beginFrame`, `frame` or `restore` until it returns. */
  busy = false
  /** True while fixed systems run. */
  inTick = false
  running: Scope | undefined = undefined
  settingUp: Scope | undefined = undefined

  requireSetup(what: string): Scope {
    return (
      this.settingUp ??
      fail(
        'setup-only',
        `${what} remembers things from one run of a system to the next. Call it once, in the system's set-up.`,
      )
    )
  }

  /** Ties a registration to the system being set up, if there is one. */
  own(dispose: () => void): () => void {
    this.settingUp?.disposers.push(dispose)
    return dispose
  }

  save(out: Capture): void {
    out.array('tick', Float64Array, 1)[0] = this.tick
  }

  load(input: Source): () => void {
    const tick = tickOf(input.saved.image)
    input.take('tick')
    return () => {
      this.tick = tick
    }
  }
}

export function tickOf(image: Image): number {
  const section = viewOf(Float64Array, image.get('tick') ?? corrupt('it has no tick'))
  if (section.length !== 1 || !Number.isSafeInteger(section[0]) || section[0] < 0) corrupt('its tick is not a count')
  return section[0]
}
