import type { ReplayAccess } from '../../api/replay-access'
import type { Image, Saved } from '../../format/image'

/** The state just before each of some consecutive ticks. The memory of frames that are dropped is used again. */
export class Frames {
  private kept: Saved[] = []
  private spares: Image[] = []

  constructor(
    private readonly access: ReplayAccess,
    public firstTick: number,
  ) {}

  get lastTick(): number {
    return this.firstTick + this.kept.length - 1
  }

  at(tick: number): Saved | undefined {
    return this.kept[tick - this.firstTick]
  }

  /** Saves the present as the last frame. If that throws, the frames stay as they were. */
  capture(): Saved {
    const { tick } = this.access.phase
    const saved = this.access.capture(this.spares.pop() ?? new Map())
    this.dropAfter(tick - 1)
    this.kept.push(saved)
    return saved
  }

  dropAfter(tick: number): void {
    for (const { image } of this.kept.splice(Math.max(tick + 1 - this.firstTick, 0))) this.spares.push(image)
  }

  dropBefore(tick: number): void {
    if (tick <= this.firstTick) return
    for (const { image } of this.kept.splice(0, tick - this.firstTick)) this.spares.push(image)
    this.firstTick = tick
  }

  reset(firstTick: number): void {
    this.kept = []
    this.spares = []
    this.firstTick = firstTick
  }
}
