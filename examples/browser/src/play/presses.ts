export type Action = 'left' | 'right' | 'up' | 'down' | 'flash'

/** What the player is pressing. Each key or button is kept apart, since two may stand for one action. */
export class Presses {
  private readonly held = new Map<string, Action>()
  /** Pressed since the last tick. A tap that falls between two ticks still counts for one. */
  private readonly fresh = new Map<string, Action>()

  constructor(private readonly isPaused: () => boolean) {}

  press(button: string, action: Action): void {
    if (!this.held.has(button)) this.fresh.set(button, action)
    this.held.set(button, action)
  }

  release(button: string): void {
    this.held.delete(button)
    // In a pause the next tick may be minutes away, and the tap would come as a surprise.
    if (this.isPaused()) this.fresh.delete(button)
  }

  releaseAll(): void {
    for (const button of this.held.keys()) this.release(button)
  }

  isNew(action: Action): boolean {
    return [...this.fresh.values()].includes(action)
  }

  isDown(action: Action): boolean {
    return this.isNew(action) || [...this.held.values()].includes(action)
  }

  endTick(): void {
    this.fresh.clear()
  }
}
